import { phoneLabel, useContent, useHydrated } from '@pulso/shared';
import { Form, type Fields, type Write } from '@pulso/shared/forms';
import { Notice, TextField, type ButtonVariant } from '@pulso/shared/ui';
import { Fragment, useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { channels, parseContact, type Channel, type Contacts } from '../../contacts';
import { consentText, useText } from './text';
import { blank, type Answers } from './use-answers';

interface Props {
  act: 'give' | 'withdraw';
  variant: ButtonVariant;
  fields: Fields<Answers>;
  /** What stands above a channel's field. */
  above?: (channel: Channel) => ReactNode;
  write: Write & { reset: () => void };
  send: (contacts: Contacts) => Promise<unknown>;
}

type Outcome = { state: 'nothing-chosen' } | { state: 'done'; contacts: Contacts };

const inputs = {
  email: { type: 'email', autoComplete: 'email' },
  sms: { type: 'tel', autoComplete: 'tel' },
} as const;

/** Giving and withdrawing share this form, so neither can become the harder one. */
export function ContactForm({ act, variant, fields, above, write, send }: Props) {
  const t = useText();
  const { phone, email } = useContent().business;
  const isHydrated = useHydrated();
  const [outcome, setOutcome] = useState<Outcome>();

  /** Nothing, if one of them cannot be read. */
  async function contactsIn(answers: Answers, given: Channel[]): Promise<Contacts | undefined> {
    const contacts: Contacts = {};
    for (const channel of given) contacts[channel] = await parseContact(channel, answers[channel]);
    const invalid = given.filter((channel) => !contacts[channel]);
    for (const channel of invalid)
      fields.setError(channel, { type: 'validate' }, { shouldFocus: channel === invalid[0] });
    return invalid.length > 0 ? undefined : contacts;
  }

  const sending = fields.sendWith(async (answers) => {
    const given = channels.filter((channel) => answers[channel].trim());
    if (given.length === 0) setOutcome({ state: 'nothing-chosen' });
    const contacts = given.length > 0 && (await contactsIn(answers, given));
    if (!contacts) return false;
    await send(contacts);
    return setOutcome({ state: 'done', contacts });
  });

  // The next person at a counter's tablet finds it empty.
  const { reset } = fields;
  useEffect(() => void (outcome?.state === 'done' && reset(blank, { keepFieldsRef: true })), [outcome, reset]);

  function onSubmit(event: FormEvent): Promise<void> {
    write.reset();
    setOutcome(undefined);
    return sending.onSubmit(event);
  }

  return (
    <Form
      id={`${act}-form`}
      aria-label={t(`${act}.heading`)}
      text={consentText}
      // The wait begins before the write does, since reading a phone number takes a download.
      write={{ ...write, isPending: fields.formState.isSubmitting }}
      // The published page knows of no draft.
      draft={isHydrated ? sending.draft : undefined}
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
          {above?.(channel)}
          <TextField
            label={t(`fields.${channel}`)}
            {...fields.field(channel, {
              isValid: (typed, all) => !all[`agrees_${channel}`] || typed.trim() !== '',
              problem: t(`invalid.${channel}`),
            })}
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
