import { call, unwrap, useBackendMutation, useServices } from '@pulso/shared';
import { accountKey } from '../../credentials/api';
import { signInAside } from '../../credentials/auth-request';

export function useConfirmNewEmail(oldEmail: string) {
  const { session } = useServices();
  return useBackendMutation(
    async (backend, token_hash: string) => {
      await call(backend, 'approve_email_change', { token_hash });
      await signInAside('verify', { type: 'email_change', token_hash });
    },
    {
      landed: async (backend) => unwrap(await backend.auth.getUser()).user.email !== oldEmail,
      onSuccess: () => session.refresh(),
      invalidates: [accountKey],
    },
  );
}

export function useProveEmail(id: string) {
  const { session } = useServices();
  return useBackendMutation((_, token_hash: string) => signInAside('verify', { type: 'magiclink', token_hash }), {
    landed: async (backend) =>
      unwrap(await backend.from('profiles').select('email_proven_at').eq('id', id).single()).email_proven_at !== null,
    onSuccess: () => session.refresh(),
    // A record that joins the account brings passes, seats, points and children.
    invalidates: [[]],
  });
}
