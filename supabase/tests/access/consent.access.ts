import { sql } from '../support';
import { everyone, managers, NO_SUCH_ID } from './callers';

export const tables = {
  marketing_consents: {
    row: async ({ email }) =>
      (
        await sql(
          `insert into public.marketing_consents (request_id, channel, contact, wording, language, source)
           values (gen_random_uuid(), 'email', $1, 'Yes', 'en', '/consent') returning id`,
          [email],
        )
      )[0],
    values: { wording: 'Changed' },
    read: managers,
  },
};

export const functions = {
  give_consent: { allowed: everyone, args: { request: NO_SUCH_ID, choices: {}, shown_in: 'en', given_on: '/consent' } },
  withdraw_consent: { allowed: everyone, args: { email: 'nobody@example.com' } },
};
