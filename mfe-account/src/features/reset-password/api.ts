import { addressIn, unwrap, useBackendMutation, useLanguage } from '@pulso/shared';

export function useSendResetLink() {
  // Our template links to the page itself. Supabase's stock one signs the person in and then comes here.
  const path = addressIn(useLanguage(), '/account/reset-password?from=mail');
  return useBackendMutation(async (backend, email: string) => {
    unwrap(await backend.auth.resetPasswordForEmail(email, { redirectTo: location.origin + path }));
  });
}
