import { useSearchParams } from 'react-router-dom';
import { AskForLink } from './ask-for-link';
import { ChoosePassword } from './choose-password';

export default function ResetPasswordPage() {
  const [query] = useSearchParams();
  const tokenHash = query.get('token_hash');
  return tokenHash || query.get('from') === 'mail' ? <ChoosePassword tokenHash={tokenHash} /> : <AskForLink />;
}
