import { useFormat, useLanguage } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import { color, font, media, Muted, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import type { Schedule, StudioClass } from '../studio';
import { ClassCard } from './class-card';

const Column = styled(Stack)`
  &[data-chosen='false'] {
    display: none;
  }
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
  ${media.desktop} {
    &[data-chosen] {
      display: flex;
    }
    h3 b {
      font-size: 1.75rem;
    }
  }
`;

interface Props {
  day: Day;
  isToday: boolean;
  /** A phone shows this day alone. */
  isChosen: boolean;
  classes: StudioClass[];
  schedule: Schedule;
}

export function DayColumn({ day, isToday, isChosen, classes, schedule }: Props) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const closure = schedule.closedDays.find((closed) => closed.day === day);
  return (
    <Column $gap={0.6} data-chosen={isChosen}>
      <h3 aria-current={isToday && 'date'}>
        {isToday ? t('week.today') : format.day(day, { weekday: 'long' })} <b>{format.day(day, { day: 'numeric' })}</b>
      </h3>
      {classes.map((held) => (
        <ClassCard key={held.id} held={held} lastBookableDay={schedule.lastBookableDay} />
      ))}
      {classes.length === 0 && (
        <Muted>
          {closure ? [t('week.closed'), closure.label[language]].filter(Boolean).join(' · ') : t('week.noClasses')}
        </Muted>
      )}
    </Column>
  );
}
