import { unwrap, useBackendMutation, useServices } from '@pulso/shared';

export function useSignIn() {
  const { session } = useServices();
  return useBackendMutation(async (backend, credentials: { email: string; password: string }) => {
    unwrap(await backend.auth.signInWithPassword(credentials));
    await session.refresh();
  });
}
