import type { Program } from '@pulso/shared';
import { Badge, Display, Eyebrow, Lead, media, radius, Row, size, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { ProgramPicture } from '../../sections/program-picture';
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
  position: relative;
  order: -1;
  height: 500px;
  background: var(--hue);

  ${media.desktop} {
    order: 0;
  }
`;

/** At full size, a word such as "Acondicionamiento" would break in the middle, and a long name outgrow the picture. */
const LONG_NAME = /\S{14}|.{36}/;

const Words = styled(Stack)<{ $isLong: boolean }>`
  z-index: 1;
  margin: -4rem ${size.gutter} 0 0;
  padding: 1.75rem 0 2.5rem ${size.gutter};
  border-top-right-radius: ${radius.large};
  background: var(--tint);

  h1 {
    font-size: ${({ $isLong }) => ($isLong ? 'clamp(2rem, 4vw, 3.5rem)' : 'clamp(2.5rem, 5.5vw, 5rem)')};
    overflow-wrap: anywhere;
  }
  ${Badge} {
    align-self: flex-start;
    background: var(--hue);
    font-size: 1rem;
    white-space: normal;
  }
  ${media.desktop} {
    justify-content: center;
    margin: 0;
    padding: 1rem 3rem 1rem max(${size.gutter}, 100% - 39rem);
  }
`;

export function ProgramHero({ program }: { program: Program }) {
  const { eyebrow, name, audience } = program;
  const lead = program.lead || program.teaser;
  return (
    <Banner>
      <Words $gap={1.1} $isLong={LONG_NAME.test(name)}>
        {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
        <Display>{name}</Display>
        {audience && <Badge>{audience}</Badge>}
        {lead && <Lead>{lead}</Lead>}
        <Row>
          <ScheduleButton program={program} />
        </Row>
      </Words>
      <Poster>
        <ProgramPicture program={program} sizes="(min-width: 1024px) 60vw, (min-width: 720px) 100vw, 750px" isHero />
      </Poster>
    </Banner>
  );
}
