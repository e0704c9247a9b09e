import { newEmail, PASSWORD, person, visitor } from '../support';
import { codeOf, signedIn } from '../support/sign-in';

const attempt = (email, password = 'a wrong guess') => codeOf(visitor().auth.signInWithPassword({ email, password }));

it('takes ten guesses at one address, however they are spelled or timed', async () => {
  const email = newEmail();
  const answers = await Promise.all(Array.from({ length: 14 }, (_, n) => attempt(n % 2 ? email : email.toUpperCase())));
  expect(answers.filter((code) => code === 'invalid_credentials')).toHaveLength(10);
  expect(answers.filter((code) => code === 'over_request_rate_limit')).toHaveLength(4);
  expect(await attempt(newEmail())).toBe('invalid_credentials');
});

it('forgets failures after a right password, and refuses even the right one past the limit', async () => {
  const { email } = await person();
  const fail = (times) => Promise.all(Array.from({ length: times }, () => attempt(email, '')));
  await fail(9);
  await signedIn(email);
  expect(await fail(10)).not.toContain('over_request_rate_limit');
  expect(await attempt(email, PASSWORD)).toBe('over_request_rate_limit');
});
