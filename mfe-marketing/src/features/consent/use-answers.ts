import { BackendError } from '@pulso/shared';
import { editOf, isEmptyEdit, useKeeping, type Draft, type StoredDraft } from '@pulso/shared/forms';
import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';

const blank = { email: '', sms: '', agrees_email: false, agrees_sms: false };
export type Answers = typeof blank;

export interface AnswersDraft extends Draft {
  answers: Answers;
  change(changes: Partial<Answers>): void;
  /** Runs a write with an id that holds through retries and reloads. Success empties the form for the next person. */
  send(write: (id: string) => Promise<unknown>): Promise<void>;
}

function answersIn(formId: string): Partial<Answers> {
  if (typeof document === 'undefined') return {};
  const inputs = [...document.querySelectorAll<HTMLInputElement>(`#${formId} input`)];
  const entries = inputs.map(({ name, type, checked, value }) => [name, type === 'checkbox' ? checked : value]);
  return Object.fromEntries(entries.filter(([, answer]) => answer));
}

/**
 * The form's answers, with whatever was typed into the published page before scripts ran, or on an earlier visit.
 * It stands in for `useFields`, whose form library would take a visitor's download over its budget.
 */
export function useAnswers(formId: string, { keptAs }: { keptAs: string }): AnswersDraft {
  const kept = useKeeping<StoredDraft<Answers>>(keptAs);
  // The published form may be gone by the time that this one is shown.
  const [early] = useState(() => answersIn(formId));
  const [answers, setAnswers] = useState(blank);
  const [isRestored, setRestored] = useState(false);
  // A write ends after later renders, or after the form has gone.
  const latest = useRef<{ id?: string; answers: Answers }>({ answers });

  function keep(next: Answers, id: string = crypto.randomUUID()): void {
    latest.current = { id, answers: next };
    const edit = editOf(blank, next);
    kept.write(isEmptyEdit(edit) ? undefined : { id, ...edit });
    setAnswers(next);
  }

  function discard(): void {
    keep(blank);
    setRestored(false);
  }

  const restore = useEffectEvent(() => {
    const found = kept.read();
    keep({ ...blank, ...found?.changes, ...early, ...answersIn(formId) }, found?.id);
    setRestored(Boolean(found));
  });
  useLayoutEffect(() => restore(), []);

  return {
    answers,
    isRestored,
    discard,
    change: (changes) => keep({ ...latest.current.answers, ...changes }, latest.current.id),
    async send(write) {
      try {
        await write(latest.current.id as string);
        discard();
      } catch (error) {
        // What stands in the form is then a new request, and no repeat of the one that was saved.
        if (BackendError.codeOf(error) === 'already_saved') keep(latest.current.answers);
        throw error;
      }
    },
  };
}
