import { randomUUID } from 'node:crypto';
import { creditsLeft, givePass, offer, withdrawOffers } from '../passes/passes';
import { crowd, ok, sql } from '../support';
import { dayIn, join, memberOnDay, refusalOf, roundsOf } from './rounds';

const shareStart = (inDays) =>
  sql('update public.business_rules set challenge_starts_on = private.today() + $1::int', [inDays]);
const charge = () => offer({ kind: 'challenge', credits: 1, valid_days: null, price_cents: 3500 });
const startOf = async (member) => (await roundsOf(member))[0].startsOn;

afterEach(async () => {
  await withdrawOffers();
  await shareStart(null);
});

describe('with a price', () => {
  it('lets in only someone who has paid, and spends their entry once', async () => {
    const [[ana], entry, round] = [await crowd(1), await charge(), randomUUID()];
    await givePass(ana.id);
    expect(await refusalOf(join(ana))).toBe('challenge_unpaid');
    const pass = await givePass(ana.id, entry);
    for (let count = 0; count < 2; count++) await ok(join(ana, 0, round));
    expect(await creditsLeft(pass)).toBe(0);
    expect(await ok(ana.client.rpc('my_challenges'))).toMatchObject({ hasEntry: false, paidRounds: [round] });
  });

  it.each([
    ['gives the entry back for a round that has not begun', 1, 1],
    ['keeps the entry of a round that has begun', 0, 0],
  ])('%s', async (_, inDays, left) => {
    const [[ana], challenge] = [await crowd(1), randomUUID()];
    const pass = await givePass(ana.id, await charge());
    await ok(join(ana, inDays, challenge));
    for (let count = 0; count < 2; count++) await ok(ana.client.rpc('delete_challenge', { challenge }));
    expect(await creditsLeft(pass)).toBe(left);
  });

  it('spends nothing once it is free again', async () => {
    const [ana] = await crowd(1);
    const pass = await givePass(ana.id, await charge());
    await withdrawOffers();
    await ok(join(ana));
    expect(await creditsLeft(pass)).toBe(1);
  });
});

describe('with a shared start', () => {
  it.each([60, -6])('starts everyone on that day, %i days from now', async (inDays) => {
    const [ana] = await crowd(1);
    await shareStart(inDays);
    expect(await refusalOf(join(ana, 0))).toBe('start_is_shared');
    await ok(join(ana, inDays));
    expect(await startOf(ana)).toBe(await dayIn(inDays));
  });

  it('lets members choose again after its first week', async () => {
    const [ana] = await crowd(1);
    await shareStart(-7);
    expect(await refusalOf(join(ana, -7))).toBe('start_out_of_range');
    await ok(join(ana, 2));
  });

  it('refuses a latecomer whose last round ran past it', async () => {
    const ana = await memberOnDay(23);
    await shareStart(-4);
    expect(await refusalOf(join(ana, -4))).toBe('rounds_overlap');
  });

  it('moves those who wait for it, and nobody who has begun', async () => {
    const [ana] = await crowd(1);
    await shareStart(45);
    await ok(join(ana, 45));
    await shareStart(0);
    expect(await startOf(ana)).toBe(await dayIn(0));
    await shareStart(50);
    expect(await startOf(ana)).toBe(await dayIn(0));
  });
});
