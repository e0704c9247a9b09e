import { addressIn, unwrap, useBackendMutation, useBackendQuery, useLanguage } from '@pulso/shared';

export function useSendResetLink() {
  // Our template links to the page itself. Supabase's stock one signs the person in and then comes here.
  const path = addressIn(useLanguage(), '/account/reset-password?from=mail');
  return useBackendMutation(async (backend, email: string) => {
    unwrap(await backend.auth.resetPasswordForEmail(email, { redirectTo: location.origin + path }));
  });
}

/** False for a visitor, and for a session opened with a password: the profile page asks for that one before changing it. */
export function useCameByLink(isAsked: boolean) {
  return useBackendQuery(
    ['came-by-link'],
    async (backend) => {
      if (!unwrap(await backend.auth.getSession()).session) return false;
      const { currentAuthenticationMethods } = unwrap(await backend.auth.mfa.getAuthenticatorAssuranceLevel());
      return !currentAuthenticationMethods.some(
        (entry) => (typeof entry === 'string' ? entry : entry.method) === 'password',
      );
    },
    { enabled: isAsked, gcTime: 0 },
  );
}
