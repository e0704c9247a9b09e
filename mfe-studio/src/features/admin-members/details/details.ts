import { phoneLabel } from '@pulso/shared';
import { parsePhone } from '@pulso/shared/format/phone';

/** What may be typed about a member who has no account, as the database takes it. */
export type Details = Record<'first_name' | 'last_name' | 'email', string> &
  Record<'phone' | 'birthday' | 'language' | 'guardian_id', string | null>;

export type Guardian = { id: string; name: string } | null;

export type Typed = Record<'firstName' | 'lastName' | 'email' | 'phone' | 'birthday' | 'language', string> & {
  guardian: Guardian;
};

type Known = { [Name in keyof Typed]?: Typed[Name] | null };

export const typedOf = (known: Known): Typed => ({
  firstName: known.firstName ?? '',
  lastName: known.lastName ?? '',
  email: known.email ?? '',
  phone: phoneLabel(known.phone ?? ''),
  birthday: known.birthday ?? '',
  language: known.language ?? '',
  guardian: known.guardian ?? null,
});

export const detailsOf = (typed: Typed): Details => ({
  first_name: typed.firstName.trim(),
  last_name: typed.lastName.trim(),
  email: typed.email.trim().toLowerCase(),
  phone: parsePhone(typed.phone) ?? null,
  birthday: typed.birthday || null,
  language: typed.language || null,
  guardian_id: typed.guardian?.id ?? null,
});
