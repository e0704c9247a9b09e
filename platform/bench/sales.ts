import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { cpus } from 'node:os';
import { compareSizes } from './compare-sizes';
import { collectedCents, salesHistory } from './sales-history';
import { daysBefore, signInAsManager, startShop, type Call } from './shop';

const SIZES = [5000, 50_000];
const SALES_A_DAY = 250;
const WARM_UP = 10;
const ROUNDS = 41;

async function checkTotals(call: Call, size: number, daysAgo: (days: number) => string): Promise<void> {
  const lastDays = (days: number) => ({ first_day: daysAgo(days), last_day: daysAgo(1) });
  const report = await call<{ totals: Record<string, number>; drinks: { sold: number }[] }>(
    'sales_report',
    lastDays(size / SALES_A_DAY),
  );
  assert.deepEqual([report.totals.sales, report.totals.totalCents], [size, collectedCents(size)]);
  assert.equal(
    report.drinks.reduce((sum, { sold }) => sum + sold, 0),
    size * 2,
  );
  const ledger = await call<{ totalCents: number }[]>('sales_ledger', lastDays(20));
  assert.equal(
    ledger.reduce((sum, { totalCents }) => sum + totalCents, 0),
    collectedCents(20 * SALES_A_DAY),
  );
  console.log(`${size} sales: the report of all of them and an export of ${ledger.length} rows add up.`);
}

async function openShop(size: number) {
  const backend = await startShop();
  await backend.database.runScript(salesHistory(size, SALES_A_DAY));
  const [facts] = await backend.database.query<{ today: string; drink: string; member: string }>(
    `update public.drinks set price_cents = 795 where slug = 'power-banana'
     returning private.today()::text as today, id as drink, (select member_id from public.point_balances limit 1) as member`,
  );
  assert(facts);
  const daysAgo = (days: number): string => daysBefore(facts.today, days);
  const call = await signInAsManager(backend);
  await checkTotals(call, size, daysAgo);
  const cart = {
    lines: [{ drinkId: facts.drink, quantity: 3 }],
    memberId: facts.member,
    tender: 'card',
    totalCents: 2582,
  };
  const tasks = {
    Checkout: () => call('complete_sale', { sale_id: randomUUID(), cart }),
    "The day's report": () => call('sales_report', { first_day: daysAgo(1), last_day: daysAgo(1) }),
  };
  return { backend, tasks };
}

const shops = [];
for (const size of SIZES) shops.push(await openShop(size));

console.log(`\nMedian of ${ROUNDS}, on ${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const task of ['Checkout', "The day's report"] as const)
  await compareSizes(
    task,
    shops.map(({ tasks }) => tasks[task]),
    { sizes: SIZES, warmUp: WARM_UP, rounds: ROUNDS },
  );
for (const { backend } of shops) await backend.close();
process.exit();
