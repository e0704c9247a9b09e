import { unwrap, useBackendMutation, useServices } from '@pulso/shared';

export interface Credentials {
  email: string;
  password: string;
}

export function useSignIn() {
  const { session } = useServices();
  return useBackendMutation(async (backend, { email, password }: Credentials) => {
    unwrap(await backend.auth.signInWithPassword({ email: email.trim().toLowerCase(), password }));
    await session.refresh();
  });
}
