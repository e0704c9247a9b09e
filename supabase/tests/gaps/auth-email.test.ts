import { sql } from '../support';

it('reads auth.email() from the token', async () => {
  const claims = JSON.stringify({ email: 'socio@example.com' });
  expect(
    await sql("select auth.email() from (select set_config('request.jwt.claims', $1, true) offset 0) signed_in", [
      claims,
    ]),
  ).toEqual([{ email: 'socio@example.com' }]);
});
