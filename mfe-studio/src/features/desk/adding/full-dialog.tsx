import { useNow } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { Button, Dialog, Muted, Stack } from '@pulso/shared/ui';
import { Lines } from '../../../studio/lines';
import { hasStarted, type Attendee, type DeskClass, type Person } from '../desk';
import { deskText, useText } from '../text';
import type { Steps } from '../use-steps';
import { PersonChoice } from './person-choice';
import { usePick } from './use-pick';

interface Props {
  held: DeskClass;
  person: Pick<Person, 'id' | 'name'>;
  people: Attendee[];
  steps: Steps;
}

export function FullDialog({ held, person, people, steps }: Props) {
  const t = useText();
  const [pick, error] = usePick(steps);
  const isStarted = hasStarted(held, useNow());
  const { name } = person;
  const isWaiting = people.some(({ id }) => id === person.id);
  const missing = people.filter(({ status, attendance }) => status === 'booked' && attendance !== 'present');
  return (
    <Dialog title={t('full.title')} width={36} onClose={() => steps.go()}>
      <p>{t(isWaiting ? 'full.stillWaiting' : 'full.notAdded', { name })}</p>
      <Failure error={error} text={deskText} />
      {!isWaiting && <Button onClick={() => pick(person, { will_wait: true })}>{t('full.wait')}</Button>}
      {!isStarted && <Muted>{t('errors.not_started')}</Muted>}
      {isStarted && missing.length > 0 && (
        <Stack $gap={0.25}>
          <h3>{t('full.missing')}</h3>
          <Muted>{t('full.missingHint')}</Muted>
          <Lines>
            {missing.map((other) => (
              <PersonChoice
                key={other.id}
                person={other}
                note={other.attendance === 'absent' ? t('absent') : undefined}
                action={t('full.take')}
                onPick={() => pick(person, { in_place_of: other.id })}
              />
            ))}
          </Lines>
        </Stack>
      )}
    </Dialog>
  );
}
