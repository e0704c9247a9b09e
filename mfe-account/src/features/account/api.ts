import { unwrap, useBackendMutation } from '@pulso/shared';
import { wasJustMailed } from '../../credentials/just-mailed';
import { useWayBack } from '../../entrance/onward';

export function useSendProofLink(email: string) {
  const options = { shouldCreateUser: false, emailRedirectTo: useWayBack('/account') };
  return useBackendMutation(async (backend) => {
    const reply = await backend.auth.signInWithOtp({ email, options });
    if (!wasJustMailed(reply.error)) unwrap(reply);
  });
}
