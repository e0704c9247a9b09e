import { readFileSync } from 'node:fs';
import { backend, newEmail, ok, person, visitor } from '../support';
import { codeOf, lastMessageTo, signedIn } from '../support/sign-in';

const linkIn = (mail) => new URL(mail.match(/http\S+/)[0]);
const redeem = (client, { searchParams }) => client.auth.verifyOtp(Object.fromEntries(searchParams));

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
  expect(linkIn(mail)).toMatchObject({ origin: backend.url, pathname: path });
  await ok(redeem(device, linkIn(mail)));
  await ok(device.auth.updateUser({ password: 'a brand new one' }));
  await signedIn(email, 'a brand new one');
  expect(await codeOf(redeem(visitor(), linkIn(mail)))).toBe('otp_expired');
});

it('answers the same, and mails nothing, for an address with no account', async () => {
  const email = newEmail();
  await ok(visitor().auth.resetPasswordForEmail(email));
  expect(lastMessageTo(email)).toBeUndefined();
});

it('changes an address only once the new mailbox confirms', async () => {
  const [{ email, client }, wanted] = [await person(), newEmail()];
  await ok(client.rpc('choose_language', { language: 'es' }));
  await ok(client.auth.updateUser({ email: wanted }));
  expect(await ok(client.rpc('my_access'))).toMatchObject({ email });
  expect(lastMessageTo(wanted)).toContain('Subject: Confirma tu correo nuevo');
  await ok(redeem(visitor(), linkIn(lastMessageTo(wanted))));
  expect(await ok(client.rpc('my_access'))).toMatchObject({ email: wanted });
});

it.each(['confirmation', 'recovery', 'email_change'])('gives hosted Supabase the same subjects for %s', (name) => {
  const [spanish, english] = [...readFileSync(`supabase/templates/${name}.html`, 'utf8').matchAll(/<h1.*?>(.*?)</g)];
  expect(readFileSync('supabase/config.toml', 'utf8')).toContain(
    `[auth.email.template.${name}]\nsubject = '{{ if eq .Data.language "es" }}${spanish[1]}{{ else }}${english[1]}{{ end }}'`,
  );
});
