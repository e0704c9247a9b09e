import { unwrap, useBackendMutation, useLanguage } from '@pulso/shared';
import type { Channel, Contacts } from './contacts';

interface Consent {
  request: string;
  choices: Partial<Record<Channel, { contact: string; wording: string }>>;
  source: string;
}

export function useGiveConsent() {
  const language = useLanguage();
  return useBackendMutation(async (backend, { request, choices, source }: Consent) =>
    unwrap(await backend.rpc('give_consent', { request, choices, shown_in: language, given_on: source })),
  );
}

export function useWithdrawConsent() {
  return useBackendMutation(async (backend, { email, sms }: Contacts) =>
    unwrap(await backend.rpc('withdraw_consent', { email, phone: sms })),
  );
}
