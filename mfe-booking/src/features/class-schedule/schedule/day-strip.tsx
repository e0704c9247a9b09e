import { useFormat } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import { color, font, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const Strip = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(2.4rem, (100% - 1.55rem) / 7), 1fr));
  gap: 0.25rem;

  button {
    display: grid;
    padding: 0.45rem 0;
    border: 1px solid ${color.line};
    border-radius: ${radius.small};
    background: ${color.paper};
    font-size: 0.75rem;
    font-weight: 600;
    text-transform: capitalize;
  }
  button[aria-pressed='true'] {
    border-color: ${color.ink};
    background: ${color.ink};
    color: ${color.ground};
  }
  b {
    font: 700 1.25rem / 1.2 ${font.display};
  }
`;

interface Props {
  label: string;
  days: Day[];
  value: Day | undefined;
  onChange: (day: Day) => void;
  className?: string;
}

export function DayStrip({ label, days, value, onChange, className }: Props) {
  const format = useFormat();
  return (
    <Strip role="group" aria-label={label} className={className}>
      {days.map((day) => (
        <button key={day} type="button" aria-pressed={day === value} onClick={() => onChange(day)}>
          {format.day(day, { weekday: 'short' })} <b>{format.day(day, { day: 'numeric' })}</b>
        </button>
      ))}
    </Strip>
  );
}
