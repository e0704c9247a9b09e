import { color, font, Lead, media } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const Item = styled.li`
  display: grid;
  grid-template-columns: 2.75rem minmax(0, 1fr);
  align-items: baseline;
  gap: 0.4rem 0;
  padding-block: 1.5rem;
  border-top: 1px solid color-mix(in srgb, currentColor 22%, transparent);
  counter-increment: item;

  &::before {
    content: counter(item, decimal-leading-zero);
    color: var(--accent, ${color.actionDeep});
    font: 700 1.125rem ${font.display};
  }
  &:last-child {
    padding-bottom: 0;
  }
  h3 {
    font-size: clamp(1.375rem, 1.2rem + 0.7vw, 1.875rem);
  }
  p {
    grid-column: 2;
    font-size: 1.0625rem;
  }
  ${media.tablet} {
    grid-template-columns: 4rem minmax(0, 1fr);
  }
`;

export function RuledList({ items }: { items: { title: string; body: string }[] }) {
  return (
    <ol role="list">
      {items.map(({ title, body }) => (
        <Item key={title}>
          <h3>{title}</h3>
          <Lead>{body}</Lead>
        </Item>
      ))}
    </ol>
  );
}
