import type { PageSection } from '@pulso/shared';
import { color, Container, font, Heading } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Split } from '../../sections/split';
import { SectionWords } from './section-words';

const LONGEST_STANDFIRST = 280;

const Columns = styled(Split)`
  row-gap: 1.5rem;
`;

/** With no heading to catch the eye, a short first paragraph does. */
const Standfirst = styled(SectionWords)`
  p:first-child {
    color: ${color.ink};
    font: 600 clamp(1.5rem, 1.2rem + 1.3vw, 2.25rem) / 1.2 ${font.display};
    letter-spacing: -0.02em;
  }
`;

export function TextSection({ section }: { section: PageSection }) {
  const { heading, body, button } = section;
  if (heading && (body || button))
    return (
      <Columns $ratio={[5, 6]} $align="start">
        <Heading>{heading}</Heading>
        <SectionWords section={{ ...section, heading: '' }} />
      </Columns>
    );
  const Shown = body.split(/\n\s*\n/, 1).join().length <= LONGEST_STANDFIRST ? Standfirst : SectionWords;
  return (
    <Container $width={heading ? undefined : 40}>
      <Shown section={section} />
    </Container>
  );
}
