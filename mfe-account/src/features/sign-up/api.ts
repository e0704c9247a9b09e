import { unwrap, useBackendMutation, useServices } from '@pulso/shared';

interface Newcomer {
  email: string;
  password: string;
  birthday: string;
}

/** Resolves to the address that must be confirmed first, if the backend asks for that. */
export function useSignUp() {
  const { session, language } = useServices();
  return useBackendMutation(async (backend, { email, password, birthday }: Newcomer) => {
    const reply = await backend.auth.signUp({ email, password, options: { data: { birthday, language } } });
    // This may be a second try after a lost reply, or someone who forgot that they have an account.
    const isKnown =
      reply.error?.code === 'user_already_exists' &&
      !(await backend.auth.signInWithPassword({ email, password })).error;
    if (!isKnown && !unwrap(reply).session) return { unconfirmedEmail: email };
    await session.refresh();
    return {};
  });
}
