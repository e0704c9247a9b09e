import type { TextKey } from '@pulso/shared';
import { isDay, type Day } from '@pulso/shared/format/calendar';
import * as v from 'valibot';
import type messages from '../locales/en.json';

/** Rules fail with a key, so a message on screen follows a change of language. */
export type Problem = TextKey<typeof messages.problems>;
export const problem = (key: Problem): Problem => key;

const MINIMUM_AGE = 13;
const SHORTEST_PASSWORD = 8;
/** Supabase Auth's limit. */
const LONGEST_PASSWORD_BYTES = 72;

export const email = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.nonEmpty(problem('emailMissing')),
  v.maxLength(254, problem('email')),
  v.regex(/^[^\s@,;<>]+@([^\s@,;<>.]+\.)+[^\s@,;<>.]{2,}$/, problem('email')),
);

export const currentPassword = v.pipe(v.string(), v.nonEmpty(problem('passwordMissing')));

export const newPassword = v.pipe(
  v.object({
    password: v.pipe(
      v.string(),
      v.minLength(SHORTEST_PASSWORD, problem('passwordShort')),
      v.maxBytes(LONGEST_PASSWORD_BYTES, problem('passwordLong')),
    ),
    confirmation: v.string(),
  }),
  v.forward(
    v.partialCheck(
      [['password'], ['confirmation']],
      ({ password, confirmation }) => password === confirmation,
      problem('passwordMismatch'),
    ),
    ['confirmation'],
  ),
);

export const name = (missing: Problem, longest = 100) =>
  v.pipe(v.string(), v.trim(), v.nonEmpty(missing), v.maxLength(longest, problem('nameLong')));

/** Days are compared as text and never become a `Date`, which would move them in zones west of UTC. */
export function birthday(today: Day, { isRequired }: { isRequired: boolean }) {
  const latest = `${Number(today.slice(0, 4)) - MINIMUM_AGE}${today.slice(4)}`;
  return v.pipe(
    v.string(),
    v.check((day) => day !== '' || !isRequired, problem('birthdayMissing')),
    v.check((day) => day === '' || (isDay(day) && day >= '1900' && day <= today), problem('birthday')),
    v.check((day) => day <= latest, problem('tooYoung')),
  );
}
