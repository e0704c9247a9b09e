import type { Program } from '@pulso/shared';
import { Display, Eyebrow, Lead, media, Picture, radius, Row, size, Stack, useKitText } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../text';
import { ScheduleButton } from './schedule-button';

const Banner = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  background: var(--tint);

  ${media.desktop} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

const Poster = styled.div`
  order: -1;
  height: 500px;
  background: var(--hue);

  ${media.desktop} {
    order: 0;
  }
`;

const Words = styled(Stack)`
  z-index: 1;
  margin: -4rem ${size.gutter} 0 0;
  padding: 1.75rem 0 2.5rem ${size.gutter};
  border-top-right-radius: ${radius.large};
  background: var(--tint);

  h1 {
    font-size: clamp(2.5rem, 5.5vw, 5rem);
  }
  ${media.desktop} {
    justify-content: center;
    margin: 0;
    padding: 1rem 3rem 1rem max(${size.gutter}, 100% - 39rem);
  }
`;

export function ProgramHero({ program }: { program: Program }) {
  const t = useText();
  const kit = useKitText();
  return (
    <Banner>
      <Words $gap={1.1}>
        <Eyebrow>{t(`programs.${program}.eyebrow`)}</Eyebrow>
        <Display>{kit(`programs.${program}`)}</Display>
        <Lead>{t(`programs.${program}.lead`)}</Lead>
        <Row>
          <ScheduleButton program={program} />
        </Row>
      </Words>
      <Poster>
        <Picture slot={`program:${program}`} sizes="(min-width: 1024px) 60vw, (min-width: 720px) 100vw, 750px" isHero />
      </Poster>
    </Banner>
  );
}
