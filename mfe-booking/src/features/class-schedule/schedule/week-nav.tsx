import { useFormat, useHydrated } from '@pulso/shared';
import { addDays, type Day } from '@pulso/shared/format/calendar';
import { Button, IconButton, Row, Subheading } from '@pulso/shared/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { memo } from 'react';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { Maybe } from '../early/published';
import { useChoices } from '../use-choices';
import { daysFrom, WEEK } from './timetable';

const Bar = styled(Row)`
  flex-wrap: nowrap;

  h2 {
    flex: 1;
    font-size: clamp(1.125rem, 0.9rem + 1vw, 1.375rem);
  }
`;

export const WeekNav = memo(function WeekNav({ from, today }: { from: Day; today: Day }) {
  const t = useText();
  const format = useFormat();
  const { choose } = useChoices();
  // The published copy holds a title for each week that it can show.
  const starts = useHydrated() ? [from] : daysFrom(from, WEEK + 1);
  const short = (day: Day) => format.day(day, { month: 'short', day: 'numeric' });
  const show = (day: Day) => () => choose({ from: day > today ? day : undefined, day: undefined });
  return (
    <Bar $gap={0.35} data-needs-script>
      <Subheading aria-live="polite">
        {starts.map((start) => (
          <Maybe key={start} as="span" when={start === from} data-range={start}>
            {`${short(start)} – ${short(addDays(start, WEEK - 1))}`}
          </Maybe>
        ))}
      </Subheading>
      <Maybe as={Button} when={from > today} $variant="quiet" data-step="0" onClick={show(today)}>
        {t('week.today')}
      </Maybe>
      <IconButton
        $variant="outline"
        aria-label={t('week.previous')}
        data-step={-WEEK}
        disabled={from === today}
        suppressHydrationWarning
        onClick={show(addDays(from, -WEEK))}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton $variant="outline" aria-label={t('week.next')} data-step={WEEK} onClick={show(addDays(from, WEEK))}>
        <ChevronRight />
      </IconButton>
    </Bar>
  );
});
