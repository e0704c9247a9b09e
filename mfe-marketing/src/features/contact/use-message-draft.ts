import { keptFor } from '@pulso/shared/providers';
import { useLayoutEffect, useMemo, useRef, type RefObject } from 'react';

export const fieldNames = ['name', 'contact', 'body'] as const;
export type FieldName = (typeof fieldNames)[number];

type Message = Record<FieldName | 'website' | 'request', string>;

interface MessageDraft {
  control(name: FieldName): HTMLInputElement;
  /** Keeps what the form holds, and returns it. `request` holds through retries and reloads. */
  keep(): Message;
  /** Makes what is typed a new message, and no repeat of the last try. */
  renew(): void;
  /** Empties the form, unless more was typed while it was sent. */
  settle(sent: Message): void;
}

function controlIn(form: RefObject<HTMLFormElement | null>, name: string): HTMLInputElement {
  return form.current?.elements.namedItem(name) as HTMLInputElement;
}

/**
 * The form's own controls hold the message, so what was typed before scripts ran is simply still there, and the page
 * needs no form library. It is kept for the tab and not for a person, since nobody is known until it is sent.
 */
export function useMessageDraft(form: RefObject<HTMLFormElement | null>, { keptAs }: { keptAs: string }): MessageDraft {
  const kept = useMemo(() => keptFor<Message>(undefined, keptAs), [keptAs]);
  const request = useRef<string>(undefined);
  const control = (name: string): HTMLInputElement => controlIn(form, name);

  useLayoutEffect(() => {
    const found = kept.read();
    request.current = found?.request;
    const restored = fieldNames.map((name) => {
      const field = controlIn(form, name);
      return [name, (field.value ||= found?.[name] ?? '')];
    });
    if (restored.some(([, typed]) => typed)) kept.write({ ...found, ...Object.fromEntries(restored) } as Message);
  }, [form, kept]);

  function keep(): Message {
    request.current ??= crypto.randomUUID();
    const typed = [...fieldNames, 'website'].map((name) => [name, control(name).value.toWellFormed().trim()]);
    const message = { ...Object.fromEntries(typed), request: request.current } as Message;
    kept.write(fieldNames.some((name) => message[name]) ? message : undefined);
    return message;
  }

  function renew(): void {
    request.current = undefined;
    if (form.current) keep();
    else kept.write(undefined);
  }

  function settle(sent: Message): void {
    const isUntouched = form.current && JSON.stringify(keep()) === JSON.stringify(sent);
    if (isUntouched) form.current?.reset();
    renew();
  }

  return { control, keep, renew, settle };
}
