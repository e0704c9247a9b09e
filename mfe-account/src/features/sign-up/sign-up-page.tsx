import { useSession } from '@pulso/shared';
import { Form, useFields } from '@pulso/shared/forms';
import { Muted, Stack, TextButton, useKitText } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import * as v from 'valibot';
import { Entrance } from '../../entrance/entrance';
import { Onward, useNext } from '../../entrance/onward';
import { withNext } from '../../entrance/return-address';
import { Alternatives, SideLink } from '../../entrance/side-link';
import { NewPasswordFields } from '../../forms/new-password-fields';
import { BirthdayField, EmailField } from '../../forms/person-fields';
import { birthday, email, newPassword } from '../../forms/rules';
import { useChecking } from '../../forms/use-checking';
import { useToday } from '../../forms/use-today';
import { text, useText } from '../../text';
import { useConfirmsEmail, useSignUp } from './api';
import { ResendLink } from './resend-link';

const PICTURE = 1;
const notAsked = v.object({ password: v.string(), confirmation: v.string() });

export default function SignUpPage() {
  const [t, kit] = [useText(), useKitText()];
  const next = useNext();
  const signUp = useSignUp();
  const confirmsEmail = useConfirmsEmail();
  const about = v.object({ email, birthday: birthday(useToday(), { isRequired: true }) });
  const schema = v.intersect([about, confirmsEmail ? notAsked : newPassword]);
  const fields = useFields(
    { email: '', birthday: '', password: '', confirmation: '' },
    { keptAs: false, ...useChecking(schema) },
  );
  if (useSession().person) return <Onward />;
  if (signUp.data?.unconfirmedEmail) {
    const lead = t('signUp.confirm', { email: signUp.data.unconfirmedEmail });
    return (
      <Entrance title={t('checkMail')} lead={lead} step="sent" picture={PICTURE}>
        <ResendLink email={signUp.data.unconfirmedEmail} />
        <TextButton onClick={signUp.reset}>{t('notArrived')}</TextButton>
      </Entrance>
    );
  }
  return (
    <Entrance title={t('signUp.title')} lead={t('signUp.lead')} picture={PICTURE}>
      <Form
        text={text}
        placing="wide"
        {...fields.sendWith((given) => signUp.mutateAsync(confirmsEmail ? { ...given, password: undefined } : given))}
        write={signUp}
        submitLabel={t('signUp.submit')}
      >
        <EmailField {...fields.field('email')} />
        <BirthdayField hint={t('fields.birthdayHint')} {...fields.field('birthday')} />
        {confirmsEmail ? (
          <Muted>{t('signUp.passwordLater')}</Muted>
        ) : (
          <NewPasswordFields fields={fields} label={t('fields.password')} />
        )}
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
