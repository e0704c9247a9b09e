import type { PageSection } from '@pulso/shared';
import { color, Container, font, media, size } from '@pulso/shared/ui';
import { Plus } from 'lucide-react';
import { styled } from 'styled-components';
import { Split } from '../../sections/split';
import { Prose } from './prose';
import { SectionWords } from './section-words';

const Aside = styled(SectionWords)`
  ${media.desktop} {
    position: sticky;
    top: calc(${size.coveredTop} + 2rem);
  }
`;

const Question = styled.details`
  border-bottom: 1px solid color-mix(in srgb, currentColor 22%, transparent);

  &:first-child {
    border-top: 2px solid;
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1.5rem;
    padding-block: 1.25rem;
    font: 700 clamp(1.1875rem, 1.1rem + 0.5vw, 1.5rem) / 1.2 ${font.display};
    letter-spacing: -0.02em;
    list-style: none;
    overflow-wrap: anywhere;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  svg {
    box-sizing: content-box;
    padding: 0.55rem;
    border-radius: 50%;
    background: color-mix(in srgb, currentColor 8%, transparent);
    transition: rotate 0.2s;
  }
  summary:hover svg,
  &[open] svg {
    background: ${color.action};
  }
  &[open] svg {
    rotate: 45deg;
  }
  > div {
    padding-bottom: 1.75rem;
  }
`;

export function QuestionsSection({ section }: { section: PageSection }) {
  const questions = (
    <div>
      {section.items.map(({ id, title, body }) => (
        // It may have been opened before scripts arrived.
        <Question key={id} suppressHydrationWarning>
          <summary>
            {title}
            <Plus size={20} />
          </summary>
          <Prose text={body} />
        </Question>
      ))}
    </div>
  );
  if (!section.heading && !section.body) return <Container $width={52}>{questions}</Container>;
  return (
    <Split $ratio={[4, 7]} $align="start">
      <Aside section={section} />
      {questions}
    </Split>
  );
}
