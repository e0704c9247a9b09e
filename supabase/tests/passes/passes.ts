import { randomUUID } from 'node:crypto';
import { sql } from '../support';

const made = [];

/** Puts a pass on sale: by default, ten classes for $100, good for 90 days. Gives its row. */
export async function offer(terms = {}) {
  const usual = { id: randomUUID(), kind: 'pack', name_en: 'Ten classes', name_es: 'Diez clases' };
  const row = { ...usual, price_cents: 10000, credits: 10, valid_days: 90, ...terms };
  const columns = Object.keys(row).join();
  made.push(row.id);
  await sql(
    `insert into public.pass_types (${columns}) select ${columns} from jsonb_populate_record(null::public.pass_types, $1)`,
    [row],
  );
  return row;
}

export const unlimitedMonth = { kind: 'month', name_en: 'Month', price_cents: 8900, credits: null, valid_days: null };

/** Gives a member a pass with no sale, as of today unless a day is named. Gives its id. */
export async function givePass(memberId, terms, boughtOn = null) {
  const { id } = terms?.id ? terms : await offer(terms);
  const [{ pass }] = await sql(
    `select private.grant_pass($1, t, coalesce($3::date, private.today())) as pass from public.pass_types t where id = $2`,
    [memberId, id, boughtOn],
  );
  return pass;
}

export const creditsLeft = async (passId) => (await sql('select private.credits_left($1) as left', [passId]))[0].left;

export const requirePasses = (isRequired) => sql('update public.business_rules set requires_pass = $1', [isRequired]);

/** Leaves the sample business as other tests expect it. */
export async function withdrawOffers() {
  await sql('delete from public.pass_types where id = any($1::uuid[])', [made.splice(0)]);
  await sql('update public.business_rules set requires_pass = false where requires_pass');
}
