import { useToast } from '@pulso/shared';
import * as v from 'valibot';
import { useSetPassword } from '../../../credentials/api';
import { Form } from '../../../forms/form';
import { NewPasswordFields } from '../../../forms/new-password-fields';
import { PasswordField } from '../../../forms/password-field';
import { currentPassword, newPassword } from '../../../forms/rules';
import { useCheckedForm } from '../../../forms/use-checked-form';
import { useText } from '../../../text';

const schema = v.intersect([v.object({ current: currentPassword }), newPassword]);

export function PasswordForm({ onDone }: { onDone: () => void }) {
  const t = useText();
  const toast = useToast();
  const save = useSetPassword();
  const form = useCheckedForm(schema, { current: '', password: '', confirmation: '' });
  function onSuccess(): void {
    toast({ title: t('password.changed'), description: t('password.othersSignedOut'), tone: 'success' });
    onDone();
  }
  return (
    <Form
      onSubmit={form.handleSubmit((given) => save.mutate(given, { onSuccess }))}
      request={save}
      submitLabel={t('password.save')}
      failureTitle={t('password.failed')}
    >
      <PasswordField
        label={t('fields.currentPassword')}
        autoComplete="current-password"
        data-autofocus
        {...form.field('current')}
      />
      <NewPasswordFields form={form} />
    </Form>
  );
}
