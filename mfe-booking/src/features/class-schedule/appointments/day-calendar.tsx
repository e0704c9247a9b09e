import { useFormat } from '@pulso/shared';
import { addDays, daysBetween, startOfWeek, type Day } from '@pulso/shared/format/calendar';
import { color, font, radius, size, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const SUNDAY = 7;
const weekdays = [SUNDAY, 1, 2, 3, 4, 5, 6];

const Month = styled.table`
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  text-align: center;

  caption {
    padding-bottom: 0.25rem;
    font: 700 1rem / 1.2 ${font.display};
    text-align: start;
  }
  caption::first-letter,
  th::first-letter {
    text-transform: uppercase;
  }
  th {
    color: ${color.inkSoft};
    font-size: 0.75rem;
    font-weight: 600;
  }
  td {
    padding: 2px;
  }
  button {
    width: 100%;
    height: ${size.target};
    padding: 0;
    border: 1px solid ${color.inkSoft};
    border-radius: ${radius.small};
    background: ${color.paper};
    font: 700 1.125rem / 1 ${font.display};
  }
  button:disabled {
    border-color: transparent;
    color: ${color.inkSoft};
    font-weight: 400;
    opacity: 0.6;
    cursor: not-allowed;
  }
  button[aria-pressed='true'] {
    border-color: ${color.ink};
    background: ${color.ink};
    color: ${color.ground};
  }
`;

const monthOf = (day: Day): string => day.slice(0, 7);

/** Every week from the one that holds `first` to the one that holds `last`. */
function weeksBetween(first: Day, last: Day): Day[][] {
  const start = startOfWeek(first, SUNDAY);
  return Array.from({ length: Math.floor(daysBetween(start, last) / 7) + 1 }, (_, week) =>
    weekdays.map((_, column) => addDays(start, week * 7 + column)),
  );
}

interface Props {
  label: string;
  /** Those that can be chosen, in order. */
  days: Day[];
  value: Day;
  onChange: (day: Day) => void;
}

export function DayCalendar({ label, days, value, onChange }: Props) {
  const format = useFormat();
  const [first, last] = [days[0] ?? value, days.at(-1) ?? value];
  const weeks = weeksBetween(first, last);
  const months = [...new Set(weeks.flat().map(monthOf))].filter(
    (each) => each >= monthOf(first) && each <= monthOf(last),
  );
  const cell = (day: Day) => (
    <button
      type="button"
      aria-label={format.day(day, { dateStyle: 'full' })}
      aria-pressed={day === value}
      disabled={!days.includes(day)}
      onClick={() => onChange(day)}
    >
      {format.day(day, { day: 'numeric' })}
    </button>
  );
  return (
    <Stack role="group" aria-label={label}>
      {months.map((month) => (
        <Month key={month}>
          <caption>{format.day(`${month}-01`, { month: 'long', year: 'numeric' })}</caption>
          <thead>
            <tr>
              {weekdays.map((weekday) => (
                <th key={weekday} scope="col" abbr={format.weekday(weekday)}>
                  {format.weekday(weekday, 'short')}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeks
              .filter((week) => week.some((day) => monthOf(day) === month))
              .map((week) => (
                <tr key={week[0]}>
                  {week.map((day) => (
                    <td key={day}>{monthOf(day) === month && cell(day)}</td>
                  ))}
                </tr>
              ))}
          </tbody>
        </Month>
      ))}
    </Stack>
  );
}
