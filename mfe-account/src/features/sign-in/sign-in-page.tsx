import { useErrorMessage, useSession } from '@pulso/shared';
import { Button, Notice, Page, Stack, TextField } from '@pulso/shared/ui';
import { useForm } from 'react-hook-form';
import { Navigate, useSearchParams } from 'react-router-dom';
import { text, useText } from '../../text';
import { useSignIn, type Credentials } from './api';

export default function SignInPage() {
  const t = useText();
  const errorMessage = useErrorMessage(text);
  const next = useSearchParams()[0].get('next') ?? '';
  const signIn = useSignIn();
  const { register, handleSubmit } = useForm<Credentials>();
  if (useSession().person) return <Navigate replace to={/^\/[a-z]/.test(next) ? next : '/menu'} />;
  return (
    <Page title={t('signIn.title')} width={26}>
      <Stack as="form" onSubmit={handleSubmit((credentials) => signIn.mutate(credentials))}>
        <TextField label={t('signIn.email')} type="email" autoComplete="username" required {...register('email')} />
        <TextField
          label={t('signIn.password')}
          type="password"
          autoComplete="current-password"
          required
          {...register('password')}
        />
        {signIn.error && <Notice $tone="danger">{errorMessage(signIn.error)}</Notice>}
        <Button type="submit" disabled={signIn.isPending}>
          {t('signIn.title')}
        </Button>
      </Stack>
    </Page>
  );
}
