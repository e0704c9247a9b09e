import { BackendError, textParam, useAddressState } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { Button, ButtonLink, PageMessage } from '@pulso/shared/ui';
import { useEffect, useState } from 'react';
import { useSetRemindersByToken } from './api';
import { remindersText, useText } from './text';

function UnknownLink() {
  const t = useText();
  return (
    <PageMessage title={t('title')} body={t('unknownLink')}>
      <ButtonLink to="/account/profile">{t('openProfile')}</ButtonLink>
    </PageMessage>
  );
}

/** The click in the mail is the only one. It takes a script to act on it, which a scanner's plain GET does not run. */
function Switch({ token }: { token: string }) {
  const t = useText();
  const [state, setState] = useState<'on' | 'off'>();
  const { mutate, isPending, error } = useSetRemindersByToken(token);
  const turn = (next: 'on' | 'off') => mutate(next === 'on', { onSuccess: () => setState(next) });
  useEffect(() => mutate(false, { onSuccess: () => setState('off') }), [mutate]);

  if (BackendError.codeOf(error) === 'unknown_link') return <UnknownLink />;
  if (!state && !error) return <PageMessage title={t('title')} isLoading />;
  const shown = state ?? 'unchanged';
  return (
    <PageMessage title={t(`${shown}.title`)} body={t(`${shown}.body`)}>
      <Failure error={error} text={remindersText} />
      <Button
        $variant="outline"
        aria-disabled={isPending || undefined}
        onClick={() => turn(state === 'off' ? 'on' : 'off')}
      >
        {t(state === 'off' ? 'turnOn' : 'turnOff')}
      </Button>
    </PageMessage>
  );
}

export default function RemindersPage() {
  const [{ token }] = useAddressState({ token: textParam });
  return token ? <Switch key={token} token={token} /> : <UnknownLink />;
}
