import { newEmail, ok, PASSWORD, serviceClient, visitor } from '../support';
import { codeOf, signedIn } from '../support/sign-in';

const details = { first_name: 'Ana', last_name: 'Paz', phone: '+15125550142' };
const stepOf = async (client) => (await ok(client.rpc('my_onboarding'))).current;

it('takes a new hire through three steps, resumes on any device, and unlocks nothing before the password', async () => {
  const [service, email] = [serviceClient(), newEmail()];
  const { user } = await ok(service.auth.admin.createUser({ email, password: PASSWORD, email_confirm: true }));
  await ok(service.from('user_roles').insert({ user_id: user.id, role: 'barista' }));
  await ok(service.from('profiles').update({ must_change_password: true }).eq('id', user.id));
  const first = await signedIn(email);
  const steps = ['language', 'password', 'profile'];
  expect(await ok(first.rpc('my_onboarding'))).toEqual({ steps, current: 'language' });
  await ok(first.rpc('choose_language', { language: 'es' }));

  const second = await signedIn(email);
  expect(await codeOf(second.rpc('complete_onboarding', details))).toBe('42501');
  expect(await codeOf(second.auth.updateUser({ password: PASSWORD }))).toBe('same_password');
  await ok(second.auth.updateUser({ data: { must_change_password: false } }));
  expect(await stepOf(second)).toBe('password');

  await ok(second.auth.updateUser({ password: 'one of my own' }));
  expect(await ok(second.rpc('my_onboarding'))).toEqual({ steps, current: 'profile' });
  expect((await first.from('profiles').select()).data ?? []).toEqual([]);
  await ok(second.rpc('complete_onboarding', details));
  expect(await ok(second.rpc('my_access'))).toMatchObject({
    displayName: 'Ana Paz',
    language: 'es',
    roles: ['customer', 'barista'],
    pending: null,
  });
  const { password_changed_at } = await ok(second.from('profiles').select().single());
  expect(Date.parse(password_changed_at)).toBeGreaterThan(Date.parse(user.created_at));
});

it('takes a member through two steps, and needs their names, phone and birthday', async () => {
  const client = visitor();
  await ok(client.auth.signUp({ email: newEmail(), password: PASSWORD }));
  expect(await ok(client.rpc('my_onboarding'))).toEqual({ steps: ['language', 'profile'], current: 'language' });
  const finish = (changes) =>
    codeOf(client.rpc('complete_onboarding', { ...details, birthday: '1990-05-17', ...changes }));
  for (const gap of [{ first_name: ' ' }, { last_name: '' }, { phone: null }, { birthday: null }]) {
    expect(await finish(gap)).toBe('missing_information');
  }
  expect(await ok(client.rpc('my_access'))).toMatchObject({ pending: 'onboarding' });
  expect(await finish()).toBeUndefined();
  expect(await stepOf(client)).toBeNull();
});
