import { useWithdrawConsent } from './api';
import { ContactForm } from './contact-form';

export function WithdrawForm() {
  const withdraw = useWithdrawConsent();
  return (
    <ContactForm act="withdraw" variant="ink" write={withdraw} send={(contacts) => withdraw.mutateAsync(contacts)} />
  );
}
