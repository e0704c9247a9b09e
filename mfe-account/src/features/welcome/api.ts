import { unwrap, useBackendMutation, useBackendQuery, useServices, type Language } from '@pulso/shared';
import { accountKey } from '../../credentials/api';

export type Step = 'language' | 'password' | 'profile';

export interface Onboarding {
  steps: Step[];
  current: Step | null;
}

interface Details {
  first_name: string;
  last_name: string;
  phone: string;
  birthday: string;
}

export function useOnboarding() {
  return useBackendQuery(
    [...accountKey, 'onboarding'],
    async (backend) => unwrap(await backend.rpc('my_onboarding')) as unknown as Onboarding,
    { staleTime: 0 },
  );
}

export function useChooseLanguage() {
  return useBackendMutation(
    async (backend, language: Language) => void unwrap(await backend.rpc('choose_language', { language })),
    { invalidates: [accountKey] },
  );
}

export function useCompleteOnboarding() {
  const { session } = useServices();
  return useBackendMutation(
    async (backend, { birthday, ...details }: Details) => {
      unwrap(await backend.rpc('complete_onboarding', { ...details, ...(birthday && { birthday }) }));
      await session.refresh();
    },
    { invalidates: [accountKey] },
  );
}
