import { BackendError, useAddressDialog, useContent, useNow } from '@pulso/shared';
import { addDays, wallClock, type Day } from '@pulso/shared/format/calendar';
import { Button, EmptyState, media, Muted, QueryState } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { useSchedule } from '../api';
import { OpenClass } from '../seat/open-class';
import type { Schedule } from '../studio';
import { useChoices } from '../use-choices';
import { DayColumn } from './day-column';
import { DayStrip } from './day-strip';
import { EmptyWeek } from './empty-week';
import { Filters } from './filters';
import { WeekNav } from './week-nav';

const PhoneDays = styled(DayStrip)`
  ${media.desktop} {
    display: none;
  }
`;

const Columns = styled.div`
  ${media.desktop} {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.6rem;
  }
`;

function Days({ schedule, from, today }: { schedule: Schedule; from: Day; today: Day }) {
  const t = useText();
  const now = useNow();
  const { day, program, coach, choose } = useChoices();
  const { opened, open, close } = useAddressDialog('class');
  const days = Array.from({ length: 7 }, (_, ahead) => addDays(from, ahead));
  const shown = schedule.classes.filter(
    (each) => (!program || each.program === program) && (!coach || each.coach?.id === coach.id),
  );
  // In the evening, a phone opens on tomorrow.
  const next = shown.find(({ startsAt, isCancelled }) => !isCancelled && Date.parse(startsAt) > now);
  const chosenDay = days.find((each) => each === day) ?? next?.day ?? from;
  return (
    <>
      {shown.length === 0 ? (
        <EmptyWeek schedule={schedule} />
      ) : (
        <>
          <PhoneDays label={t('week.day')} days={days} value={chosenDay} onChange={(day) => choose({ day })} />
          <Columns>
            {days.map((each) => (
              <DayColumn
                key={each}
                day={each}
                isToday={each === today}
                isChosen={each === chosenDay}
                classes={shown.filter((held) => held.day === each)}
                schedule={schedule}
              />
            ))}
          </Columns>
        </>
      )}
      {opened && <OpenClass key={opened} id={opened} schedule={schedule} onOpen={open} onClose={close} />}
    </>
  );
}

export function Week() {
  const t = useText();
  const { timeZone } = useContent().business;
  const today = wallClock(useNow(), timeZone).day;
  const { from: asked = today } = useChoices();
  const from = asked > today ? asked : today;
  const query = useSchedule(from);
  if (BackendError.codeOf(query.error) === 'provider_in_use') {
    return (
      <EmptyState title={t('errors.provider_in_use')}>
        <Button onClick={() => location.reload()}>{t('week.reload')}</Button>
      </EmptyState>
    );
  }
  return (
    <>
      <Filters />
      <WeekNav from={from} today={today} />
      <QueryState query={query}>
        {(schedule) => (
          <>
            <Days schedule={schedule} from={from} today={today} />
            <Muted>
              {t('week.studioTime')} {schedule.classes.some(({ isSample }) => isSample) && t('week.sample')}
            </Muted>
          </>
        )}
      </QueryState>
    </>
  );
}
