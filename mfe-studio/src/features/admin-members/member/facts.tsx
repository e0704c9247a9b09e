import { color } from '@pulso/shared/ui';
import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Pairs = styled.dl`
  display: grid;
  grid-template-columns: fit-content(33%) minmax(0, 1fr);
  align-items: baseline;
  gap: 0.4rem 1rem;

  dt {
    color: ${color.inkSoft};
    font-size: 0.875rem;
  }
  dd {
    overflow-wrap: anywhere;
  }
`;

export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <Pairs>
      {facts.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value || '—'}</dd>
        </Fragment>
      ))}
    </Pairs>
  );
}
