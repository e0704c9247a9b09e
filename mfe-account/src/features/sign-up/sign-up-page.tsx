import { useSession } from '@pulso/shared';
import { Muted, Stack, TextButton, useKitText } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import * as v from 'valibot';
import { Entrance } from '../../entrance/entrance';
import { Onward, useNext } from '../../entrance/onward';
import { withNext } from '../../entrance/return-address';
import { Alternatives, SideLink } from '../../entrance/side-link';
import { Form } from '../../forms/form';
import { NewPasswordFields } from '../../forms/new-password-fields';
import { BirthdayField, EmailField } from '../../forms/person-fields';
import { birthday, email, newPassword } from '../../forms/rules';
import { useCheckedForm } from '../../forms/use-checked-form';
import { useToday } from '../../forms/use-today';
import { useText } from '../../text';
import { useSignUp } from './api';

const PICTURE = 'program:strength-training';

export default function SignUpPage() {
  const [t, kit] = [useText(), useKitText()];
  const next = useNext();
  const signUp = useSignUp();
  const schema = v.intersect([v.object({ email, birthday: birthday(useToday(), { isRequired: true }) }), newPassword]);
  const form = useCheckedForm(schema, { email: '', birthday: '', password: '', confirmation: '' });
  if (useSession().person) return <Onward />;
  if (signUp.data?.unconfirmedEmail) {
    const lead = t('signUp.confirm', { email: signUp.data.unconfirmedEmail });
    return (
      <Entrance title={t('checkMail')} lead={lead} step="sent" picture={PICTURE}>
        <TextButton onClick={signUp.reset}>{t('notArrived')}</TextButton>
      </Entrance>
    );
  }
  return (
    <Entrance title={t('signUp.title')} lead={t('signUp.lead')} picture={PICTURE}>
      <Form
        onSubmit={form.handleSubmit((given) => signUp.mutate(given))}
        request={signUp}
        submitLabel={t('signUp.submit')}
      >
        <EmailField {...form.field('email')} />
        <BirthdayField hint={t('fields.birthdayHint')} {...form.field('birthday')} />
        <NewPasswordFields form={form} label={t('fields.password')} />
      </Form>
      <Stack>
        <Muted>
          {t('signUp.privacy')}{' '}
          <Link to="/privacy-policy" target="_blank">
            {t('privacy.policy')} {kit('newTab')}
          </Link>
        </Muted>
        <Alternatives>
          {t('signUp.haveAccount')}
          <SideLink to={withNext('/account/sign-in', next)}>{t('signIn.title')}</SideLink>
        </Alternatives>
      </Stack>
    </Entrance>
  );
}
