import { useLanguage, type TimetableClass } from '@pulso/shared';
import { Button, Dialog, Notice, Stack } from '@pulso/shared/ui';
import { useState, type ReactNode } from 'react';
import { hasSeats, isLive, type Schedule, type ShownWeek } from '../studio';
import { usePresent } from '../use-present';
import { useWhen } from '../use-when';
import { ClassDialog } from './class-dialog';
import { standingOf } from './standing';
import { useSeatText } from './text';

interface Props {
  id: string;
  schedule: ShownWeek;
  /** Stands in for booking until the seats are known. */
  waiting: ReactNode;
  onOpen: (id: string) => void;
  onClose: () => void;
}

interface ChangedProps extends Pick<Props, 'onOpen' | 'onClose'> {
  was: TimetableClass | undefined;
  schedule: Schedule;
}

function ChangedClass({ was, schedule, onOpen, onClose }: ChangedProps) {
  const t = useSeatText();
  const when = useWhen();
  const now = usePresent();
  const language = useLanguage();
  const isClosed = schedule.closedDays.some(({ day }) => day === was?.day);
  // A published copy does not know who had a place.
  const seen = was && hasSeats(was) ? was : undefined;
  const hadPlace = seen?.place?.status === 'booked' || seen?.place?.status === 'waiting' || Boolean(seen?.children);
  const others = schedule.classes.filter(
    (each) =>
      each.name.en === was?.name.en && ['open', 'full'].includes(standingOf(each, now, schedule.lastBookableDay)),
  );
  return (
    <Dialog title={was?.name[language] ?? t('changed.title')} onClose={onClose} width={30}>
      <Notice $tone="warning" role="alert">
        {was ? t(isClosed ? 'changed.closed' : 'changed.moved', { when: when(was.startsAt) }) : t('changed.missing')}{' '}
        {seen && t(hadPlace ? 'changed.seeAccount' : 'changed.notBooked')}
      </Notice>
      <Stack $gap={0.5}>
        {others.map(({ id, startsAt }) => (
          <Button key={id} onClick={() => onOpen(id)}>
            {t('changed.see', { when: when(startsAt) })}
          </Button>
        ))}
        <Button $variant="outline" onClick={onClose}>
          {t('changed.back')}
        </Button>
      </Stack>
    </Dialog>
  );
}

/** The class that the address names. If it leaves the week while it is open, the dialog stays and says so. */
export default function OpenClass({ id, schedule, waiting, onOpen, onClose }: Props) {
  const held = schedule.classes.find((each) => each.id === id);
  const [was, setWas] = useState(held);
  if (held && held !== was) setWas(held);
  if (held) return <ClassDialog {...{ held, schedule, waiting, onClose }} />;
  // The class may be newer than the published copy.
  return isLive(schedule) && <ChangedClass {...{ was, schedule, onOpen, onClose }} />;
}
