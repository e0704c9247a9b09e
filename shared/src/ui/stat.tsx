import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card } from './layout';
import { color, font } from './theme';

const Figure = styled(Card)`
  dt,
  dd + dd {
    color: ${color.inkSoft};
    font-size: 0.875rem;
  }
  dt {
    font-weight: 600;
  }
  dt + dd {
    font: 700 clamp(1.5rem, 1.2rem + 1.2vw, 2.125rem) / 1.2 ${font.display};
    letter-spacing: -0.02em;
  }
`;

export function Stat({ label, value, note }: { label: string; value: ReactNode; note?: ReactNode }) {
  return (
    <Figure as="dl">
      <dt>{label}</dt>
      <dd>{value}</dd>
      {note && <dd>{note}</dd>}
    </Figure>
  );
}
