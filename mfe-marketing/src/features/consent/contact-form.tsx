import { phoneLabel, useContent, useHydrated } from '@pulso/shared';
import { Form, type Write } from '@pulso/shared/forms';
import { Notice, TextField, type ButtonVariant, type Checkbox } from '@pulso/shared/ui';
import { Fragment, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { channels, parseContact, type Channel, type Contacts } from '../../contacts';
import { consentText, useText } from './text';
import { useAnswers, type Answers } from './use-answers';

type Box = Omit<ComponentProps<typeof Checkbox>, 'label'>;

interface Props {
  act: 'give' | 'withdraw';
  variant: ButtonVariant;
  /** The box to check above a channel's field, for a form that asks for agreement. */
  agreement?: (channel: Channel, box: Box) => ReactNode;
  write: Write & { reset: () => void };
  send: (contacts: Contacts, request: string) => Promise<unknown>;
}

type Outcome = { state: 'nothing-chosen' } | { state: 'done'; contacts: Contacts };

const drafts = { give: { keptAs: 'consent-give' }, withdraw: { keptAs: 'consent-withdraw' } };

const inputs = {
  email: { type: 'email', autoComplete: 'email' },
  sms: { type: 'tel', autoComplete: 'tel' },
} as const;

/** The fields to mend where a contact needs its box checked, and a checked box its contact. */
const unpaired = (answers: Answers): (keyof Answers)[] =>
  channels.flatMap((channel) => {
    const [agrees, isGiven] = [answers[`agrees_${channel}`], answers[channel].trim() !== ''];
    if (agrees === isGiven) return [];
    return agrees ? channel : (`agrees_${channel}` as const);
  });

/** Giving and withdrawing share this form, so neither can become the harder one. */
export function ContactForm({ act, variant, agreement, write, send }: Props) {
  const t = useText();
  const { phone, email } = useContent().business;
  const isHydrated = useHydrated();
  const form = useRef<HTMLFormElement>(null);
  const draft = useAnswers(`${act}-form`, drafts[act]);
  const { answers } = draft;
  const [outcome, setOutcome] = useState<Outcome>();
  const [isPending, setPending] = useState(false);
  const [isTried, setTried] = useState(false);
  // What each field held when it could not be read.
  const [unreadable, setUnreadable] = useState<Contacts>({});
  const faults = agreement ? unpaired(answers) : [];
  const isFaulty = (name: keyof Answers): boolean => isTried && faults.includes(name);
  const focus = (name: string): void => form.current?.querySelector<HTMLElement>(`[name=${name}]`)?.focus();

  async function checkAndSend(): Promise<void> {
    if (faults[0]) return focus(faults[0]);
    const given = channels.filter((channel) => answers[channel].trim());
    if (given.length === 0) return setOutcome({ state: 'nothing-chosen' });
    const contacts: Contacts = {};
    for (const channel of given) contacts[channel] = await parseContact(channel, answers[channel]);
    const invalid = given.filter((channel) => !contacts[channel]);
    setUnreadable(Object.fromEntries(invalid.map((channel) => [channel, answers[channel]])));
    if (invalid[0]) return focus(invalid[0]);
    await draft.send((request) => send(contacts, request));
    setTried(false);
    setOutcome({ state: 'done', contacts });
  }

  function onSubmit(): Promise<void> {
    write.reset();
    setOutcome(undefined);
    setTried(true);
    setPending(true);
    return checkAndSend().finally(() => setPending(false));
  }

  function discard(): void {
    draft.discard();
    setTried(false);
  }

  const box = (channel: Channel, name = `agrees_${channel}` as const): Box => ({
    name,
    checked: answers[name],
    onChange: ({ target }) => draft.change({ [name]: target.checked }),
    error: isFaulty(name) ? t(`give.unchecked.${channel}`) : undefined,
  });

  return (
    <Form
      ref={form}
      id={`${act}-form`}
      aria-label={t(`${act}.heading`)}
      text={consentText}
      // The wait begins before the write does, since reading a phone number takes a download.
      write={{ ...write, isPending }}
      draft={{ isRestored: draft.isRestored, discard }}
      onSubmit={onSubmit}
      submitLabel={t(`${act}.submit`)}
      busyLabel={t('sending')}
      variant={variant}
      placing="wide"
      // While the button is disabled Enter does nothing either, so the browser never puts a contact in the address bar.
      isReady={isHydrated}
    >
      {channels.map((channel) => (
        <Fragment key={channel}>
          {agreement?.(channel, box(channel))}
          <TextField
            label={t(`fields.${channel}`)}
            name={channel}
            value={answers[channel]}
            onChange={({ target }) => draft.change({ [channel]: target.value })}
            error={isFaulty(channel) || unreadable[channel] === answers[channel] ? t(`invalid.${channel}`) : undefined}
            {...inputs[channel]}
          />
        </Fragment>
      ))}
      {outcome?.state === 'nothing-chosen' && <Notice $tone="danger">{t(`${act}.nothingChosen`)}</Notice>}
      {outcome?.state === 'done' && (
        <Notice $tone="success">
          {Object.entries(outcome.contacts).map(([channel, contact]) => (
            <p key={channel}>{t(`${act}.done.${channel as Channel}`, { contact: phoneLabel(contact) })}</p>
          ))}
        </Notice>
      )}
      <noscript>{t('noScript', { phone: phoneLabel(phone), email })}</noscript>
    </Form>
  );
}
