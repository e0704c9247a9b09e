import { useContent, useFormat, useHydrated, useLanguage, type TimetableClass } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import { color, font, media, Muted, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { Maybe } from '../early/published';
import { standingIn } from '../seat/standing';
import type { ShownWeek } from '../studio';
import { ClassCard } from './class-card';
import { endOf, hasStarted } from './timetable';

const Column = styled(Stack)`
  h3 {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    padding-bottom: 0.4rem;
    border-bottom: 2px solid;
    font: 700 1rem / 1.2 ${font.display};
    text-transform: capitalize;
  }
  h3[aria-current='date'] {
    color: ${color.actionDeep};
  }
  h3[aria-current='date'] [data-weekday],
  h3:not([aria-current='date']) [data-today] {
    display: none;
  }
  ${media.desktop} {
    h3 b {
      font-size: 1.75rem;
    }
    [data-note='over'] {
      display: none;
    }
  }
`;

export interface Clock {
  today: Day;
  now: number;
  /** A phone leaves out the classes that had started by then. Later ones stay, so that nothing moves under a reader. */
  openedAt: number;
}

interface Props {
  day: Day;
  clock: Clock;
  classes: TimetableClass[];
  week: ShownWeek;
  /** The class whose dialog is on its way. */
  opening?: string;
}

export function DayColumn({ day, clock: { today, now, openedAt }, classes, week, opening }: Props) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const { timeZone } = useContent().business;
  const isPublished = !useHydrated();
  // Published HTML cannot know which day it will be read on.
  const isToday = !isPublished && day === today;
  const closure = week.closedDays.find((closed) => closed.day === day);
  const isOver = classes.length > 0 && classes.every((held) => hasStarted(held, openedAt));
  return (
    <Column
      $gap={0.6}
      data-day={day}
      data-ends={isPublished ? endOf(day, timeZone) : undefined}
      suppressHydrationWarning
    >
      <h3 aria-current={isToday ? 'date' : undefined} suppressHydrationWarning>
        {(isToday || isPublished) && <span data-today>{t('week.today')}</span>}
        {!isToday && <span data-weekday>{format.day(day, { weekday: 'long' })}</span>}{' '}
        <b>{format.day(day, { day: 'numeric' })}</b>
      </h3>
      {classes.map((held) => (
        <ClassCard
          key={held.id}
          held={held}
          standing={standingIn(week, held, now)}
          isGone={hasStarted(held, openedAt)}
          isOpening={held.id === opening}
        />
      ))}
      <Maybe as={Muted} when={classes.length === 0} data-note="none">
        {closure ? [t('week.closed'), closure.label[language]].filter(Boolean).join(' · ') : t('week.noClasses')}
      </Maybe>
      <Maybe as={Muted} when={isOver} data-note="over">
        {t('week.over')}
      </Maybe>
    </Column>
  );
}
