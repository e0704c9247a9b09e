import { Button, Notice, useKitText } from '@pulso/shared/ui';
import * as v from 'valibot';
import { Form } from '../../../forms/form';
import { PasswordField } from '../../../forms/password-field';
import { EmailField } from '../../../forms/person-fields';
import { currentPassword, email, problem } from '../../../forms/rules';
import { useCheckedForm } from '../../../forms/use-checked-form';
import { useText } from '../../../text';
import { useChangeEmail } from '../api';

export function EmailForm({ currentEmail, onDone }: { currentEmail: string; onDone: () => void }) {
  const [t, kit] = [useText(), useKitText()];
  const change = useChangeEmail();
  const schema = v.object({
    email: v.pipe(email, v.notValue(currentEmail, problem('emailSame'))),
    current: currentPassword,
  });
  const form = useCheckedForm(schema, { email: '', current: '' });
  if (change.isSuccess) {
    return (
      <>
        <Notice $tone="success">{t('email.sent', { email: change.variables.email })}</Notice>
        <Button autoFocus onClick={onDone}>
          {kit('close')}
        </Button>
      </>
    );
  }
  return (
    <Form
      onSubmit={form.handleSubmit((given) => change.mutate(given))}
      request={change}
      submitLabel={t('email.send')}
      failureTitle={t('details.failed')}
    >
      <EmailField label={t('fields.newEmail')} autoComplete="email" data-autofocus {...form.field('email')} />
      <PasswordField label={t('fields.currentPassword')} autoComplete="current-password" {...form.field('current')} />
    </Form>
  );
}
