import { useSetPassword } from '../../credentials/api';
import { Form } from '../../forms/form';
import { NewPasswordFields } from '../../forms/new-password-fields';
import { newPassword } from '../../forms/rules';
import { useCheckedForm } from '../../forms/use-checked-form';
import { useText } from '../../text';

export function PasswordStep() {
  const t = useText();
  const save = useSetPassword();
  const form = useCheckedForm(newPassword, { password: '', confirmation: '' });
  return (
    <Form
      onSubmit={form.handleSubmit((given) => save.mutate(given))}
      request={save}
      submitLabel={t('password.save')}
      failureTitle={t('password.failed')}
    >
      <NewPasswordFields form={form} />
    </Form>
  );
}
