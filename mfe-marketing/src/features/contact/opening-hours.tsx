import { useContent, useFormat, useHydrated, useNow, type OpenSpan } from '@pulso/shared';
import { wallClock, weekdayOf } from '@pulso/shared/format/calendar';
import { Badge, color, Eyebrow, Heading, Section, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Split } from '../../sections/split';
import { useText } from './text';

const MOST_HOLIDAYS = 8;

const Days = styled.dl`
  font-size: clamp(1rem, 0.9rem + 0.5vw, 1.25rem);

  > div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 0.9rem;
    border-top: 1px solid color-mix(in srgb, ${color.ink} 18%, transparent);
  }
  dt {
    position: relative;
    font-weight: 700;
    overflow-wrap: anywhere;

    &::first-letter {
      text-transform: uppercase;
    }
  }
  dd {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
`;

// It appears once scripts run, so it takes no room.
const Today = styled(Badge)`
  position: absolute;
  top: 50%;
  left: calc(100% + 0.5rem);
  translate: 0 -50%;
  padding-block: 0;
  white-space: nowrap;
`;

export function OpeningHours() {
  const t = useText();
  const format = useFormat();
  const { hours, holidays, timeZone } = useContent().business;
  const today = wallClock(useNow(), timeZone).day;
  const coming = holidays.filter(({ day }) => day >= today).slice(0, MOST_HOLIDAYS);
  // Published HTML is read long after it is written, and on a holiday the usual hours are not today's.
  const usualToday = useHydrated() && !coming.some(({ day }) => day === today) && weekdayOf(today);
  const span = ({ opens, closes }: OpenSpan): string =>
    opens && closes ? `${format.clock(opens)} – ${format.clock(closes)}` : t('hours.closed');
  return (
    <Section $ground="shade">
      <Split $ratio={[5, 6]} $align="start">
        <Heading>{t('hours.heading')}</Heading>
        <Stack $gap={2}>
          <Days>
            {hours.map((day) => (
              <div key={day.weekday}>
                <dt>
                  {format.weekday(day.weekday)}
                  {day.weekday === usualToday && <Today $tone="accent"> {t('hours.today')}</Today>}
                </dt>
                <dd>{span(day)}</dd>
              </div>
            ))}
          </Days>
          {coming.length > 0 && (
            <Stack $gap={0.75}>
              <Eyebrow as="h3">{t('hours.holidays')}</Eyebrow>
              <Days>
                {coming.map((holiday) => (
                  <div key={holiday.day}>
                    <dt>
                      {format.day(holiday.day, { weekday: 'short', month: 'short', day: 'numeric' })}
                      {holiday.label && ` · ${holiday.label}`}
                    </dt>
                    <dd>{span(holiday)}</dd>
                  </div>
                ))}
              </Days>
            </Stack>
          )}
        </Stack>
      </Split>
    </Section>
  );
}
