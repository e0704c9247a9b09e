import { hasRole, phoneLabel, staffRoles, useSession } from '@pulso/shared';
import { QueryState } from '@pulso/shared/ui';
import * as v from 'valibot';
import { Form } from '../../forms/form';
import { BirthdayField, EmailField, NameFields, PhoneField } from '../../forms/person-fields';
import { phone } from '../../forms/phone-rule';
import { birthday, name } from '../../forms/rules';
import { useCheckedForm } from '../../forms/use-checked-form';
import { useToday } from '../../forms/use-today';
import { useOwnProfile, type Profile } from '../../own-profile/api';
import { useText } from '../../text';
import { useCompleteOnboarding } from './api';

function ProfileForm({ profile }: { profile: Profile }) {
  const t = useText();
  const complete = useCompleteOnboarding();
  const isStaff = hasRole(useSession().person?.roles ?? [], ...staffRoles);
  const asksBirthday = !profile.birthday && !isStaff;
  const schema = v.object({
    first_name: name('firstNameMissing'),
    last_name: name('lastNameMissing'),
    phone,
    birthday: birthday(useToday(), { isRequired: asksBirthday }),
  });
  const { first_name, last_name } = profile;
  const form = useCheckedForm(schema, { first_name, last_name, phone: phoneLabel(profile.phone ?? ''), birthday: '' });
  return (
    <Form
      onSubmit={form.handleSubmit((details) => complete.mutate(details))}
      request={complete}
      submitLabel={t('welcome.finish')}
      failureTitle={t('welcome.failed')}
    >
      <NameFields field={form.field} />
      <PhoneField hint={t('fields.phoneHint')} {...form.field('phone')} />
      {asksBirthday && <BirthdayField hint={t('fields.birthdayHint')} {...form.field('birthday')} />}
      <EmailField value={profile.email} disabled hint={t('welcome.emailHint')} />
    </Form>
  );
}

export function ProfileStep() {
  return <QueryState query={useOwnProfile()}>{(profile) => <ProfileForm profile={profile} />}</QueryState>;
}
