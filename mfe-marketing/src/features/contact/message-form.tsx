import { BackendError, phoneLabel, useContent, useHydrated } from '@pulso/shared';
import { Form } from '@pulso/shared/forms';
import { Muted, Notice, TextAreaField, TextField } from '@pulso/shared/ui';
import { useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { parseContact } from '../../contacts';
import { useSendMessage } from './api';
import { contactText, useText } from './text';
import { fieldNames, useMessageDraft, type FieldName } from './use-message-draft';

const longest = { name: 120, contact: 254, body: 2000 };

export function MessageForm() {
  const t = useText();
  const { phone } = useContent().business;
  const form = useRef<HTMLFormElement>(null);
  const draft = useMessageDraft(form, { keptAs: 'contact-message' });
  const sending = useSendMessage();
  // Each field that is wrong, with its length when it was tried.
  const [faults, setFaults] = useState<Partial<Record<FieldName, number>>>({});

  async function send(): Promise<void> {
    sending.reset();
    const typed = draft.keep();
    const contact = await parseContact(typed.contact.includes('@') ? 'email' : 'sms', typed.contact);
    const message = { ...typed, contact: contact ?? '' };
    const lengthOf = (name: FieldName): number => [...message[name]].length;
    const wrong = fieldNames.filter((name) => !message[name] || lengthOf(name) > longest[name]);
    setFaults(Object.fromEntries(wrong.map((name) => [name, lengthOf(name)])));
    if (wrong[0]) return draft.control(wrong[0]).focus();
    try {
      await sending.mutateAsync(message);
    } catch (error) {
      if (BackendError.codeOf(error) === 'already_saved') draft.renew();
      throw error;
    }
    draft.settle(typed);
  }

  function field(name: FieldName) {
    const length = faults[name];
    const problem = length ? t('invalid.tooLong', { most: longest[name], length }) : t(`invalid.${name}`);
    return {
      name,
      label: t(`form.${name}`),
      required: true,
      error: length === undefined ? undefined : problem,
      onChange() {
        draft.keep();
        if (length !== undefined) setFaults({ ...faults, [name]: undefined });
      },
    };
  }

  const orCall = (
    <>
      {t('form.orCall')} <a href={`tel:${phone}`}>{phoneLabel(phone)}</a>
    </>
  );
  return (
    <Form
      ref={form}
      aria-label={t('form.heading')}
      text={contactText}
      write={sending}
      onSubmit={send}
      submitLabel={t('form.submit')}
      placing="wide"
      // While the button is disabled Enter does nothing either, so the browser never puts a message in the address bar.
      isReady={useHydrated()}
      remedy={orCall}
    >
      <TextField {...field('name')} autoComplete="name" />
      <TextField {...field('contact')} autoComplete="email" autoCapitalize="none" spellCheck={false} />
      <TextAreaField {...field('body')} rows={6} />
      <input hidden name="website" autoComplete="off" aria-label={t('form.trap')} />
      <Muted>
        {t('form.kept')} <Link to="/privacy-policy">{t('form.policy')}</Link>
      </Muted>
      {sending.isSuccess && (
        <Notice $tone="success">{t('form.sent', { contact: phoneLabel(sending.variables.contact) })}</Notice>
      )}
      <noscript>{`${t('form.orCall')} ${phoneLabel(phone)}`}</noscript>
    </Form>
  );
}
