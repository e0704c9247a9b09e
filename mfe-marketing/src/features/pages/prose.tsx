import { color } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { linksIn } from './links-in';

const Paragraphs = styled.div`
  display: grid;
  gap: 1em;
  max-width: 40rem;
  color: var(--quiet, ${color.inkSoft});
  font-size: clamp(1.0625rem, 1rem + 0.3vw, 1.1875rem);
  line-height: 1.6;
  overflow-wrap: anywhere;
`;

const InlineLink = styled.a`
  font-weight: 600;
  text-decoration-color: var(--accent, ${color.actionMark});
  text-decoration-thickness: 2px;
`;

export function Linked({ text }: { text: string }) {
  return linksIn(text).map((run, index) =>
    run.href ? (
      <InlineLink key={index} href={run.href}>
        {run.text}
      </InlineLink>
    ) : (
      run.text
    ),
  );
}

/** The owner's plain text. A blank line starts a paragraph. */
export function Prose({ text, className }: { text: string; className?: string }) {
  if (!text) return null;
  return (
    <Paragraphs className={className}>
      {text.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>
          <Linked text={paragraph} />
        </p>
      ))}
    </Paragraphs>
  );
}
