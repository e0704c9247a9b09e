import { BackendError, useServices, useSession, type Session } from '@pulso/shared';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useRedeemLink, useSetPassword } from '../../credentials/api';
import { Entrance } from '../../entrance/entrance';
import { Onward } from '../../entrance/onward';
import { Form } from '../../forms/form';
import { NewPasswordFields } from '../../forms/new-password-fields';
import { newPassword } from '../../forms/rules';
import { useCheckedForm } from '../../forms/use-checked-form';
import { SecondStep } from '../../second-step/second-step';
import { useText } from '../../text';
import { AskForLink } from './ask-for-link';

/** The link is spent when the form is sent, not when it opens: mail scanners open links too. */
export function ChoosePassword({ tokenHash }: { tokenHash: string | null }) {
  const t = useText();
  const { session, toast } = useServices();
  const { person } = useSession();
  const [, setQuery] = useSearchParams();
  const [redeem, save] = [useRedeemLink('recovery'), useSetPassword()];
  const [isSignedOut, setSignedOut] = useState(false);
  const form = useCheckedForm(newPassword, { password: '', confirmation: '' });
  // Loading the client picks up a session that came in the address.
  useEffect(() => {
    if (!tokenHash) void session.refresh().then(({ status }) => setSignedOut(status === 'visitor'));
  }, [session, tokenHash]);

  const savePassword = (): void =>
    save.mutate(form.getValues(), { onSuccess: () => toast({ title: t('password.changed'), tone: 'success' }) });

  function proceed({ person }: Session): void {
    setQuery({ from: 'mail' }, { replace: true });
    if (person?.pending !== 'second-step') savePassword();
  }

  if (save.isSuccess) return <Onward />;
  if (isSignedOut || BackendError.codeOf(redeem.error) === 'otp_expired') return <AskForLink hasExpired />;
  if (!tokenHash && person?.pending === 'second-step') {
    return <SecondStep onVerified={redeem.isSuccess ? savePassword : undefined} />;
  }
  return (
    <Entrance title={t('reset.chooseTitle')} lead={t('reset.chooseLead')}>
      <Form
        onSubmit={form.handleSubmit(() =>
          tokenHash ? redeem.mutate(tokenHash, { onSuccess: proceed }) : savePassword(),
        )}
        request={redeem.isPending || redeem.isError ? redeem : save}
        submitLabel={t('password.save')}
        failureTitle={t('password.failed')}
      >
        <NewPasswordFields form={form} />
      </Form>
    </Entrance>
  );
}
