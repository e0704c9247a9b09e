import { Form } from '@pulso/shared/forms';
import { Card, Notice, Stack, Subheading } from '@pulso/shared/ui';
import { useOwnProfile } from '../../own-profile/api';
import { text, useText } from '../../text';
import { useSendProofLink } from './api';

/** Every unproven address gets the same words, so they tell nobody whether a record waits there. */
export function UnprovenEmail({ email }: { email: string }) {
  const t = useText();
  const { data: profile } = useOwnProfile();
  const send = useSendProofLink(email);
  if (profile?.email_proven_at !== null) return null;
  return (
    <Card as="section" aria-label={t('confirm.title')}>
      <Stack $gap={0.6}>
        <Subheading>{t('confirm.title')}</Subheading>
        <Form text={text} onSubmit={() => send.mutateAsync()} write={send} submitLabel={t('prove.send')}>
          <p>{t('prove.why')}</p>
          {send.isSuccess && <Notice $tone="success">{t('prove.sent')}</Notice>}
        </Form>
      </Stack>
    </Card>
  );
}
