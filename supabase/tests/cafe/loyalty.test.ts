import { ok, sql } from '../support';
import { line, memberWith, newDrink, one, pointsOf, refund, refusalOf, sell, setRules, withOwnMenu } from './till';

withOwnMenu();

let barista, manager, drink;
beforeAll(async () => {
  [barista, manager, drink] = [await one('barista'), await one('manager'), await newDrink(1000)];
});

const buy = (member, more) => sell(barista, { lines: [line(drink)], memberId: member.id, totalCents: 1083, ...more });
const redeem = (member, more) => buy(member, { redeemsReward: true, totalCents: 541, ...more });

it('finds a member by phone however it is typed, or by name without accents, and shows little of them', async () => {
  const { id } = await memberWith(42);
  await sql("update public.profiles set display_name = 'Íñigo O''Farrill Peña', phone = '+17375550188' where id = $1", [
    id,
  ]);
  const find = (search) => ok(barista.client.rpc('find_members', { search }));
  for (const search of ['(737) 555-0188', '737.555.0188', '+1 737 555 0188', '0188', 'pena inigo', "o'farrill"])
    expect(await find(search)).toContainEqual({ id, name: "Íñigo O'Farrill Peña", phoneEnding: '0188', points: 42 });
  for (const search of ['', '%%', '__', '188']) expect(await find(search)).toEqual([]);
  await sql('update public.profiles set deactivated_at = now() where id = $1', [id]);
  expect(await find('inigo pena')).toEqual([]);
  expect(await refusalOf(buy({ id }))).toBe('member_gone');
});

it('earns points on drinks after discounts, and none on tax or tip', async () => {
  const member = await memberWith(100);
  expect(await ok(redeem(member, { tipCents: 500, totalCents: 1041 }))).toMatchObject({
    rewardCents: 500,
    pointsSpent: 100,
    pointsEarned: 5,
    pointsAfter: 5,
  });
  expect(await refusalOf(redeem(member))).toBe('not_enough_points');
});

it("does not let a sale's own points pay for its reward", async () => {
  expect(await refusalOf(redeem(await memberWith(99)))).toBe('not_enough_points');
});

it('gives cashiers no points for their own sales', async () => {
  expect(await refusalOf(buy(barista))).toBe('own_points');
});

it('takes back points that were already spent, leaving a debt to earn off', async () => {
  const member = await one();
  const large = await ok(buy(member, { lines: [line(drink, 10)], totalCents: 10825 }));
  await ok(redeem(member));
  await ok(refund(manager, large));
  expect(await pointsOf(member)).toBe(-95);
  await ok(buy(member));
  expect(await pointsOf(member)).toBe(-85);
});

it("returns a reward's points with the drinks, by the rules of the day of the sale", async () => {
  const member = await memberWith(100);
  let receipt = await ok(redeem(member, { lines: [line(drink, 2)], totalCents: 1624 }));
  await setRules({ points_per_dollar: 10, reward_points: 7 });
  const half = { lines: [{ position: 1, quantity: 1 }] };
  receipt = await ok(refund(manager, receipt, half));
  expect(await pointsOf(member)).toBe(57);
  await ok(refund(manager, receipt, half));
  expect(await pointsOf(member)).toBe(100);
});

it("shows and exports a member's own purchases, without the staff's notes", async () => {
  const [member, other] = [await one(), await one()];
  const receipt = await ok(
    buy(member, { discount: { kind: 'percent', value: 10, reason: 'Grumpy' }, totalCents: 974 }),
  );
  await ok(refund(manager, receipt));
  const mine = await ok(member.client.rpc('my_loyalty'));
  expect(mine).toMatchObject({ total: 1, purchases: [{ id: receipt.id, refunds: [{ totalCents: 974 }] }] });
  expect(JSON.stringify(mine)).not.toMatch(/Grumpy|Spilled/);
  expect((await ok(other.client.rpc('my_loyalty'))).purchases).toEqual([]);
  const [{ exported }] = await sql('select private.export_cafe($1) as exported', [member.id]);
  expect(exported).toEqual({ points: 0, purchases: mine.purchases });
});
