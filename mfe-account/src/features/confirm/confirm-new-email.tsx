import { useToast } from '@pulso/shared';
import { Form } from '@pulso/shared/forms';
import { useState } from 'react';
import { Entrance } from '../../entrance/entrance';
import { Onward } from '../../entrance/onward';
import { Alternatives, SideLink } from '../../entrance/side-link';
import { text, useText } from '../../text';
import { useConfirmNewEmail } from './api';
import { OwnerOnly } from './owner-only';

interface Props {
  tokenHash: string;
}

function OwnersConfirmation({ tokenHash, email }: Props & { email: string }) {
  const t = useText();
  const toast = useToast();
  const [oldEmail] = useState(email);
  const change = useConfirmNewEmail(oldEmail);
  if (change.isSuccess) return <Onward to="/account/profile" />;
  const confirm = () => change.mutateAsync(tokenHash).then(() => toast({ title: t('confirm.done'), tone: 'success' }));
  return (
    <Entrance title={t('confirm.title')} lead={t('confirm.replaces', { email: oldEmail })}>
      <Form text={text} placing="wide" onSubmit={confirm} write={change} submitLabel={t('confirm.submit')} />
      {change.isError && (
        <Alternatives>
          <SideLink to="/account/profile">{t('profile.title')}</SideLink>
        </Alternatives>
      )}
    </Entrance>
  );
}

export function ConfirmNewEmail({ tokenHash }: Props) {
  const t = useText();
  return (
    <OwnerOnly lead={t('confirm.signInFirst')} notYours={t('confirm.notYours')}>
      {({ id, email }) => <OwnersConfirmation key={id} tokenHash={tokenHash} email={email} />}
    </OwnerOnly>
  );
}
