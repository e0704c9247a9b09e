import { useFormat, useLanguage } from '@pulso/shared';
import type { ClassParticulars } from '../studio';
import { useWhen } from '../use-when';
import { useDashboardText } from './text';

/** A line for each thing that differs, with its old and new value. */
export function ClassChanges({ was, now }: { was: ClassParticulars; now: ClassParticulars }) {
  const t = useDashboardText();
  const when = useWhen();
  const format = useFormat();
  const language = useLanguage();
  const inWords = ({ startsAt, endsAt, room, coach }: ClassParticulars) => ({
    time: `${when(startsAt)} – ${format.time(endsAt)}`,
    room: room.name[language],
    coach: coach?.name ?? t('notices.noCoach'),
  });
  const [before, after] = [inWords(was), inWords(now)];
  return (['time', 'room', 'coach'] as const)
    .filter((fact) => before[fact] !== after[fact])
    .map((fact) => <p key={fact}>{t(`notices.changed.${fact}`, { was: before[fact], now: after[fact] })}</p>);
}
