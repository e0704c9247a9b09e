import { forEdgeFunctions } from './mail-server';

it.each([
  ['smtp://a%40b:p%23@smtp.example.com', 'smtps://a%40b:p%23@smtp.example.com:465'],
  ['smtp://a:b@smtp.example.com:25', 'smtps://a:b@smtp.example.com:465'],
  ['smtp://a:b@smtp.example.com:2525', 'smtp://a:b@smtp.example.com:2525'],
])('gives an Edge Function %s as %s, since Supabase blocks 25 and 587', (given, usable) => {
  expect(forEdgeFunctions(given)).toBe(usable);
});
