import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, radius } from './theme';

const Scroller = styled.div`
  position: relative;
  overflow-x: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.medium};
  background: ${color.paper};

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.6rem 0.9rem;
    text-align: start;
  }
  thead th {
    color: ${color.inkSoft};
    font-size: 0.8125rem;
  }
  :is(tbody, tfoot) tr {
    border-top: 1px solid ${color.line};
  }
  tfoot {
    font-weight: 700;
  }
  [data-number] {
    text-align: end;
    white-space: nowrap;
  }
`;

/** Scrolls sideways by itself on a narrow screen. Mark cells that hold figures with `data-number`. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Scroller role="region" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </Scroller>
  );
}
