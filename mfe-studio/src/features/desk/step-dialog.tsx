import { FullDialog } from './adding/full-dialog';
import { NewPersonDialog } from './adding/new-person-dialog';
import { SearchDialog } from './adding/search-dialog';
import type { Attendee, DeskClass, DeskDay } from './desk';
import { RemoveDialog } from './remove-dialog';
import { PaymentDialog } from './settling/payment-dialog';
import { WaiverDialog } from './settling/waiver-dialog';
import type { Steps } from './use-steps';

interface Props {
  held: DeskClass;
  desk: DeskDay;
  people: Attendee[];
  steps: Steps;
}

export function StepDialog({ held, desk, people, steps }: Props) {
  const { step, go } = steps;
  if (!step || step.kind === 'seated') return null;
  if (step.kind === 'search') return <SearchDialog classId={held.id} people={people} steps={steps} />;
  if (step.kind === 'full') return <FullDialog held={held} person={step.person} people={people} steps={steps} />;
  if (step.kind === 'new')
    return (
      <NewPersonDialog
        classId={held.id}
        isToday={desk.isToday}
        typed={step.typed}
        knownGuardian={step.guardian}
        steps={steps}
      />
    );

  const person = people.find(({ id }) => id === step.id);
  if (!person) return null;
  const about = { classId: held.id, person, onClose: () => go() };
  if (step.kind === 'remove') return <RemoveDialog {...about} />;
  if (step.kind === 'payment') return <PaymentDialog {...about} />;
  const goOn = () => go(person.owes ? { kind: 'payment', id: person.id } : undefined);
  return <WaiverDialog {...about} ownTerms={desk.waiverTerms} onSigned={goOn} />;
}
