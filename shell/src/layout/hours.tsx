import { useContent, useFormat, useHydrated, useNow, type OpenSpan } from '@pulso/shared';
import { addDays, wallClock } from '@pulso/shared/format/calendar';
import { color } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../text';
import { openState, weekdayRuns } from './opening-hours';

const HOLIDAY_NOTICE_DAYS = 45;

const Now = styled.p<{ $isOpen?: boolean }>`
  min-height: 1.55em;
  margin-bottom: 0.6rem;
  color: ${({ $isOpen }) => ($isOpen ? color.highlight : color.ground)};
  font-weight: 700;
`;

const Days = styled.dl`
  display: grid;
  gap: 0.4rem;
  max-width: 20rem;

  div {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
  }
  dt::first-letter {
    text-transform: uppercase;
  }
  dd {
    flex: none;
    color: ${color.ground};
  }
`;

function OpenNow() {
  const t = useText();
  const format = useFormat();
  const state = openState(useContent().business, useNow());
  // Published HTML is read long after it is written, so only a browser may say "now".
  if (!useHydrated()) return <Now />;
  if (state.isOpen) return <Now $isOpen>{t('hours.openUntil', { time: format.clock(state.closes) })}</Now>;
  if (!state.next) return <Now>{t('hours.closedNow')}</Now>;
  const { day, daysAway, opens } = state.next;
  const key = (['hours.opensToday', 'hours.opensTomorrow'] as const)[daysAway] ?? 'hours.opensOn';
  return (
    <Now>
      {t(key, {
        time: format.clock(opens),
        day: format.day(day, daysAway < 7 ? { weekday: 'long' } : { month: 'long', day: 'numeric' }),
      })}
    </Now>
  );
}

export function Hours() {
  const t = useText();
  const format = useFormat();
  const { hours, holidays, timeZone } = useContent().business;
  const today = wallClock(useNow(), timeZone).day;
  const span = ({ opens, closes }: OpenSpan) =>
    opens && closes ? `${format.clock(opens)} – ${format.clock(closes)}` : t('hours.closed');
  const rows = [
    ...weekdayRuns(hours).map((run) => ({
      days: [...new Set([run.from, run.to])].map((day) => format.weekday(day, 'short')).join('–'),
      run,
    })),
    ...holidays
      .filter(({ day }) => day >= today && day <= addDays(today, HOLIDAY_NOTICE_DAYS))
      .map((run) => ({
        days: [format.day(run.day, { month: 'short', day: 'numeric' }), run.label].filter(Boolean).join(' · '),
        run,
      })),
  ];
  return (
    <>
      <OpenNow />
      <Days>
        {rows.map(({ days, run }) => (
          <div key={days}>
            <dt>{days}</dt>
            <dd>{span(run)}</dd>
          </div>
        ))}
      </Days>
    </>
  );
}
