import { readFileSync } from 'node:fs';
import { backend, newEmail, ok, person, visitor } from '../support';
import { codeOf, lastMessageTo, linkMailedTo, redeem, signedIn } from '../support/sign-in';

it.each([
  ['en', 'Reset your password', '/account/reset-password'],
  ['es', 'Restablece tu contraseña', '/es/account/reset-password'],
])('mails a reset link in %s that works once', async (language, subject, path) => {
  const { email, client } = await person();
  await ok(client.rpc('choose_language', { language }));
  const device = visitor();
  await ok(device.auth.resetPasswordForEmail(email));
  const mail = lastMessageTo(email);
  expect(mail).toContain(`\nSubject: ${subject}\n`);
  expect(mail).not.toMatch(/[<>{}]/);
  const { business } = (await ok(device.rpc('published_content'))).en;
  expect(mail.trim().split('\n').at(-1)).toBe(business.name);
  expect(linkMailedTo(email)).toMatchObject({ origin: backend.url, pathname: path });
  await ok(redeem(device, linkMailedTo(email)));
  await ok(device.auth.updateUser({ password: 'a brand new one' }));
  await signedIn(email, 'a brand new one');
  expect(await codeOf(redeem(visitor(), linkMailedTo(email)))).toBe('otp_expired');
});

it('answers the same, and mails nothing, for an address with no account', async () => {
  const email = newEmail();
  await ok(visitor().auth.resetPasswordForEmail(email));
  expect(lastMessageTo(email)).toBeUndefined();
});

it.each([
  ['en', 'Your change of email', 'cancel the change'],
  ['es', 'Tu cambio de correo', 'cancela el cambio'],
])('mails the new address a link in %s, and the old one a notice with no token', async (language, subject, advice) => {
  const [{ email, client }, wanted] = [await person(), newEmail()];
  await ok(client.rpc('choose_language', { language }));
  await ok(client.auth.updateUser({ email: wanted }));
  const [link, notice] = [lastMessageTo(wanted), lastMessageTo(email)];
  expect(link).toContain(`Subject: ${subject}`);
  expect(link).toContain('token_hash=');
  expect(link).not.toContain(email);
  expect(notice).toContain(`Subject: ${subject}`);
  expect(notice).toContain(wanted);
  expect(notice).toContain(advice);
  expect(notice).not.toContain('token_hash=');
  expect(link + notice).not.toMatch(/[<>{}]/);
});

it.each(['confirmation', 'recovery', 'magic_link', 'email_change'])(
  'gives hosted Supabase the same subjects for %s',
  (name) => {
    const [spanish, english] = [...readFileSync(`supabase/templates/${name}.html`, 'utf8').matchAll(/<h1.*?>(.*?)</g)];
    expect(readFileSync('supabase/config.toml', 'utf8')).toContain(
      `[auth.email.template.${name}]\nsubject = '{{ if eq .Data.language "es" }}${spanish[1]}{{ else }}${english[1]}{{ end }}'`,
    );
  },
);
