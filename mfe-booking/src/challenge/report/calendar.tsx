import { useFormat } from '@pulso/shared';
import { weekdayOf, type Day } from '@pulso/shared/format/calendar';
import { color, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { ChallengeDay, Progress } from '../rules/progress';
import { useText } from '../text';
import { DayFace, DayGrid } from './day-face';

const Weekdays = styled(DayGrid)`
  color: ${color.inkSoft};
  font-size: 0.8125rem;
  font-weight: 600;
  text-align: center;
`;

const Cell = styled.button`
  display: block;
  width: 100%;
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: none;

  &:disabled {
    cursor: default;
  }
  &[aria-current] {
    box-shadow: 0 0 0 3px ${color.actionMark};
  }
`;

export function Calendar({
  progress: { days, today },
  onChoose,
}: {
  progress: Progress;
  onChoose?: (day: Day) => void;
}) {
  const t = useText();
  const format = useFormat();

  function describe({ number, day, habitsKept, standing }: ChallengeDay): string {
    const facts = { number, day: format.day(day, { month: 'long', day: 'numeric' }), kept: habitsKept };
    return t(standing === 'ahead' ? 'calendar.ahead' : 'calendar.kept', facts);
  }

  return (
    <Stack $gap={0.4}>
      <Weekdays as="div" aria-hidden>
        {days.slice(0, 7).map(({ day }) => (
          <span key={day}>{format.weekday(weekdayOf(day), 'short')}</span>
        ))}
      </Weekdays>
      <DayGrid role="list" aria-label={t('calendar.title')}>
        {days.map((each) => (
          <li key={each.day}>
            <Cell
              {...(onChoose
                ? { type: 'button', disabled: each.standing === 'ahead', onClick: () => onChoose(each.day) }
                : { as: 'span', role: 'img' })}
              aria-label={describe(each)}
              aria-current={each.day === today ? 'date' : undefined}
            >
              <DayFace number={each.number} habitsKept={each.habitsKept} isAhead={each.standing === 'ahead'} />
            </Cell>
          </li>
        ))}
      </DayGrid>
    </Stack>
  );
}
