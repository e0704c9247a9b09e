import { useMailedLink } from '../../credentials/use-mailed-link';
import { Onward } from '../../entrance/onward';
import { ConfirmNewEmail } from './confirm-new-email';
import { ConfirmOwnEmail } from './confirm-own-email';
import { ConfirmSignUp } from './confirm-sign-up';

/** Each kind waits for a press, since a mail scanner that opens the link must not spend it. */
export default function ConfirmEmailPage() {
  const [{ token_hash: tokenHash, type, email }] = useMailedLink();
  if (!tokenHash) return <Onward />;
  if (type === 'magiclink') return <ConfirmOwnEmail tokenHash={tokenHash} email={email} />;
  return type === 'email_change' ? <ConfirmNewEmail tokenHash={tokenHash} /> : <ConfirmSignUp tokenHash={tokenHash} />;
}
