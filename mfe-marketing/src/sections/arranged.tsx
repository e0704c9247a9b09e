import { inOwnOrder, useContent } from '@pulso/shared';
import { color } from '@pulso/shared/ui';
import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';

// Neighbours with one ground would run together, so the second takes a shade that no section has. Paper may be a fragment's.
const Bands = styled.div`
  [data-ground='plain'] + [data-ground='plain'],
  [data-ground='paper'] + div > [data-ground='paper'],
  div:has(> [data-ground='paper']) + [data-ground='paper'] {
    background: color-mix(in srgb, ${color.ground}, ${color.shade});
  }
  [data-ground='plain'] + [data-ground='plain'] + [data-ground='plain'] {
    background: none;
  }
  [data-ground='ink'] + [data-ground='ink'] {
    background: ${color.inkRaised};
  }
`;

interface Props {
  path: string;
  /** By the ids that the page's outline gives them, in the order that they have until the owner changes it. */
  sections: Record<string, ReactNode>;
  /** The page's opening, which holds its h1 and so always comes first. */
  children: ReactNode;
}

export function Arranged({ path, sections, children }: Props) {
  const layout = useContent().layouts[path];
  return (
    <Bands>
      {children}
      {inOwnOrder(Object.keys(sections), layout?.order).map(
        (id) => !layout?.hidden.includes(id) && <Fragment key={id}>{sections[id]}</Fragment>,
      )}
    </Bands>
  );
}
