import { useFormat } from '@pulso/shared';
import { color } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const Bars = styled.div`
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.4rem 0.75rem;
  font-size: 0.875rem;
  font-variant-numeric: tabular-nums;

  > div {
    display: contents;
  }
  b {
    text-align: end;
  }
`;

const Bar = styled.span`
  height: 1.1rem;
  border-radius: 6px;
  background: ${color.actionMark};
`;

/** Sideways, since names do not fit under columns. The table below has the same figures for screen readers. */
export function NamedBars({ points }: { points: { label: string; value: number }[] }) {
  const format = useFormat();
  const most = Math.max(1, ...points.map(({ value }) => value));
  return (
    <Bars aria-hidden>
      {points.map(({ label, value }, place) => (
        <div key={place}>
          <span>{label}</span>
          <Bar style={{ width: `${(100 * Math.max(0, value)) / most}%` }} />
          <b>{format.money(value)}</b>
        </div>
      ))}
    </Bars>
  );
}
