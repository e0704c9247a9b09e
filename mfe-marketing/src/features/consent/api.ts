import { BackendError, call, phoneLabel, useBackendMutation, useLanguage } from '@pulso/shared';
import type { Channel, Contacts } from '../../contacts';

interface Consent {
  request: string;
  choices: Partial<Record<Channel, { contact: string; wording: string }>>;
  source: string;
}

/** The first try may have held an address, a number or both. */
function nameWhatWasSaved(error: BackendError): never {
  if (BackendError.codeOf(error) !== 'already_saved') throw error;
  const contacts = Object.values(error.facts).map((contact) => phoneLabel(String(contact)));
  throw new BackendError(error.code, { contacts: contacts.join(', ') });
}

export function useGiveConsent() {
  const language = useLanguage();
  return useBackendMutation((backend, { request, choices, source }: Consent) =>
    call(backend, 'give_consent', { request, choices, shown_in: language, given_on: source }).catch(nameWhatWasSaved),
  );
}

export function useWithdrawConsent() {
  return useBackendMutation((backend, { email, sms }: Contacts) =>
    call(backend, 'withdraw_consent', { email, phone: sms }),
  );
}
