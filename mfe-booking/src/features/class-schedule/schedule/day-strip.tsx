import { useFormat } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import { color, font, media, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const Strip = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(2.4rem, (100% - 1.55rem) / 7), 1fr));
  gap: 0.25rem;
  margin-bottom: 0.75rem;

  ${media.desktop} {
    display: none;
  }
  label {
    position: relative;
    display: grid;
    padding: 0.3rem 0;
    border: 1px solid ${color.line};
    border-radius: ${radius.small};
    background: ${color.paper};
    font-size: 0.75rem;
    font-weight: 600;
    text-align: center;
    text-transform: capitalize;
  }
  label:has(:checked) {
    border-color: ${color.ink};
    background: ${color.ink};
    color: ${color.ground};
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    background: none;
    cursor: pointer;
    appearance: none;
  }
  b {
    font: 700 1.25rem / 1.2 ${font.display};
  }
`;

interface Props {
  label: string;
  days: Day[];
  value: Day;
  onChange: (day: Day) => void;
}

/** Radio buttons, which choose a day with no script. Engines abbreviate days differently, hence the suppressed warning. */
export function DayStrip({ label, days, value, onChange }: Props) {
  const format = useFormat();
  return (
    <Strip role="radiogroup" aria-label={label}>
      {days.map((day) => (
        <label key={day} suppressHydrationWarning>
          <input
            type="radio"
            name="day"
            autoComplete="off"
            value={day}
            checked={day === value}
            onChange={() => onChange(day)}
          />
          <span suppressHydrationWarning>{format.day(day, { weekday: 'short' })}</span>{' '}
          <b>{format.day(day, { day: 'numeric' })}</b>
        </label>
      ))}
    </Strip>
  );
}
