import { BackendError, useSession, useToast, type Session } from '@pulso/shared';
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
import { useCameByLink } from './api';
import { AskForLink } from './ask-for-link';

/** The link is spent when the form is sent, not when it opens: mail scanners open links too. */
export function ChoosePassword({ tokenHash }: { tokenHash: string | null }) {
  const t = useText();
  const toast = useToast();
  const { person } = useSession();
  const [, setQuery] = useSearchParams();
  const [redeem, save] = [useRedeemLink('recovery'), useSetPassword()];
  const cameByLink = useCameByLink(!tokenHash);
  const form = useCheckedForm(newPassword, { password: '', confirmation: '' });

  const savePassword = (): void =>
    save.mutate(form.getValues(), { onSuccess: () => toast({ title: t('password.changed'), tone: 'success' }) });

  function proceed({ person }: Session): void {
    setQuery({ from: 'mail' }, { replace: true });
    if (person?.pending !== 'second-step') savePassword();
  }

  if (save.isSuccess) return <Onward />;
  if (cameByLink.data === false || BackendError.codeOf(redeem.error) === 'otp_expired')
    return <AskForLink hasExpired />;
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
