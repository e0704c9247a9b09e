import { useContent, type PageSection } from '@pulso/shared';
import { Container, media, Picture } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Frame } from '../../sections/frame';
import { Split } from '../../sections/split';
import { SectionWords } from './section-words';

const Sides = styled(Split)<{ $isMirrored: boolean }>`
  ${media.desktop} {
    > :first-child {
      order: ${({ $isMirrored }) => ($isMirrored ? 1 : 0)};
    }
  }
`;

interface Props {
  section: PageSection;
  slot: string;
  isMirrored: boolean;
}

export function PictureSection({ section, slot, isMirrored }: Props) {
  const isUpright = (useContent().pictures[slot]?.ratio ?? 1) < 1;
  if (!section.heading && !section.body && !section.button)
    return (
      <Container>
        <Frame $wideAspect="16 / 9">
          <Picture slot={slot} />
        </Frame>
      </Container>
    );
  return (
    <Sides $isMirrored={isMirrored}>
      <Frame $aspect={isUpright ? '4 / 5' : '4 / 3'} $wideAspect={isUpright ? '4 / 5' : '5 / 4'}>
        <Picture slot={slot} sizes="(min-width: 1024px) 46rem, 100vw" />
      </Frame>
      <SectionWords section={section} />
    </Sides>
  );
}
