import { BackendError } from '@pulso/shared';
import { isEmail } from '@pulso/shared/format/email';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { Grid, TextField } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import { isFilled } from '../../is-filled';
import { rolesIn } from '../../staff-role';
import { peopleText, useText } from '../../people/text';
import { useAddTeamMember } from '../../people/api';
import { PasswordDialog } from '../../people/password-dialog';
import { ratesOf, RoleFields, rolesFormOf } from '../../people/role-fields';

const isAccountEmail = (typed: string): boolean => typed.length <= 254 && isEmail(typed);

export function AddMemberDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const add = useAddTeamMember();
  const fields = useFields(
    { firstName: '', lastName: '', email: '', ...rolesFormOf({}) },
    { keptAs: 'new-team-member' },
  );
  const typed = fields.watch();
  const rates = ratesOf(typed);
  const hasRole = rolesIn(rates).length > 0;

  // Every try has the same id, so sending again after a lost reply brings back the same password.
  const sending = fields.sendWith(
    async ({ firstName, lastName, email }) =>
      hasRole && add.mutateAsync({ request: fields.id, firstName, lastName, email: email.trim().toLowerCase(), rates }),
  );

  if (add.isSuccess) {
    const { firstName, email } = add.variables;
    return <PasswordDialog name={firstName} email={email} password={add.data.password} onClose={onClose} />;
  }
  const findAccount = add.isError && BackendError.codeOf(add.error) === 'email_taken' && (
    <Link to={`/staff/admin/users?q=${encodeURIComponent(add.variables.email)}`}>{t('team.findAccount')}</Link>
  );
  return (
    <FormDialog
      title={t('team.add')}
      text={peopleText}
      write={add}
      submitLabel={t('team.create')}
      remedy={findAccount}
      autoComplete="off"
      {...sending}
      onClose={onClose}
    >
      <Grid $min={12}>
        {(['firstName', 'lastName'] as const).map((name) => (
          <TextField
            key={name}
            label={t(`team.${name}`)}
            maxLength={100}
            data-autofocus
            {...fields.field(name, { isValid: isFilled, problem: t(`team.${name}Required`) })}
          />
        ))}
      </Grid>
      <TextField
        type="email"
        label={t('team.email')}
        {...fields.field('email', { isValid: isAccountEmail, problem: t('errors.bad_email') })}
      />
      <RoleFields
        field={fields.field}
        typed={typed}
        error={fields.formState.isSubmitted && !hasRole ? t('errors.bad_roles') : undefined}
      />
    </FormDialog>
  );
}
