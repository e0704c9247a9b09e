import { useText } from '../text';
import { PasswordField } from './password-field';
import type { FieldProps } from './use-checked-form';

type Name = 'password' | 'confirmation';

interface Props {
  form: { field(name: Name): FieldProps; watch(name: Name): string };
  label?: string;
}

export function NewPasswordFields({ form, label }: Props) {
  const t = useText();
  const [password, confirmation] = [form.field('password'), form.field('confirmation')];
  const hasStrayed = !form.watch('password').startsWith(form.watch('confirmation'));
  return (
    <>
      <PasswordField
        label={label ?? t('fields.newPassword')}
        autoComplete="new-password"
        hint={!password.error && t('fields.passwordHint')}
        {...password}
      />
      <PasswordField
        label={t('fields.confirmation')}
        autoComplete="new-password"
        hint={hasStrayed && !confirmation.error && t('fields.mismatch')}
        {...confirmation}
      />
    </>
  );
}
