import { color, Stack } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Part = styled(Stack)`
  font-size: 0.9375rem;

  h3 {
    font-size: 1rem;
    letter-spacing: 0;
  }
  li {
    display: inline;
    color: ${color.inkSoft};
  }
  li:not(:last-child)::after {
    content: '\\00a0· ';
    color: ${color.actionDeep};
    font-weight: 700;
  }
`;

interface Props {
  title: string;
  /** Listed on one running line. */
  items?: string[];
  children?: ReactNode;
}

/** One titled part of a drink's dialog. */
export function Detail({ title, items, children }: Props) {
  return (
    <Part $gap={0.3}>
      <h3>{title}</h3>
      {items && (
        <ul role="list">
          {items.map((item, place) => (
            <li key={place}>{item}</li>
          ))}
        </ul>
      )}
      {children}
    </Part>
  );
}
