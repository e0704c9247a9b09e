import { BackendError, useToast, type Args } from '@pulso/shared';
import { useState } from 'react';
import { useSeat } from './api';
import type { Attendee, DeskClass, DeskDay, Person } from './desk';
import { useText } from './text';

type Named = Pick<Person, 'id' | 'name'>;

/** Which dialog is open. `seated` has none: it waits for the roster to say what the person still owes. */
export type Step =
  | { kind: 'search' }
  | { kind: 'new'; typed: string; guardian?: Person }
  | { kind: 'full'; person: Named }
  | { kind: 'seated' | 'waiver' | 'payment' | 'remove'; id: string };

export interface Steps {
  step?: Step;
  go(step?: Step): void;
  /** Gives a seat and goes on to what comes next: the choices in a full class, the waiver, the payment, or nothing. */
  seat(person: Named, ifFull?: Pick<Args<'desk_seat'>, 'will_wait' | 'in_place_of'>): Promise<void>;
  isSeating: boolean;
}

function firstDue({ id, hasWaiver, owes }: Attendee): Step | undefined {
  if (!hasWaiver) return { kind: 'waiver', id };
  return owes ? { kind: 'payment', id } : undefined;
}

export function useSteps(held: DeskClass, { isToday }: DeskDay, people: Attendee[]): Steps {
  const t = useText();
  const toast = useToast();
  const seating = useSeat();
  const [step, go] = useState<Step>();

  if (step && 'id' in step) {
    const person = people.find(({ id }) => id === step.id);
    if (step.kind === 'seated') {
      if (person?.status === 'booked') go(firstDue(person));
    } else if (!person) go(undefined);
  }

  const seat: Steps['seat'] = async (person, ifFull) => {
    const { id, name } = person;
    try {
      const { status } = await seating.mutateAsync({ class_id: held.id, member_id: id, checks_in: isToday, ...ifFull });
      const outcome = status === 'waiting' ? 'waiting' : isToday ? 'checkedIn' : 'booked';
      // Someone who is booked for another day is not at the desk to sign or pay.
      go(outcome === 'checkedIn' ? { kind: 'seated', id } : undefined);
      toast({ tone: 'success', title: t(`add.${outcome}`, { name }) });
    } catch (error) {
      if (BackendError.codeOf(error) !== 'class_full') throw error;
      go({ kind: 'full', person });
    }
  };

  return { step, go, seat, isSeating: seating.isPending };
}
