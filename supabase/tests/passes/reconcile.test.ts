import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { one, refund, sell, withOwnMenu } from '../cafe/till';
import { childOf } from '../members/members';
import { closeStudios, openStudio } from '../studio/studio';
import { crowd, ok, sql } from '../support';
import { offer, unlimitedMonth, withdrawOffers } from './passes';

withOwnMenu();
afterAll(async () => {
  await closeStudios();
  await withdrawOffers();
});

const CLASSES = 3;
const weights = { sell: 5, book: 9, cancel: 3, cancelLate: 2, cancelClass: 1, adjust: 2, refund: 4 };
const evenly = (count) => fc.noBias(fc.nat(count - 1));
const histories = fc.array(
  fc.record({
    act: fc.noBias(fc.constantFrom(...Object.entries(weights).flatMap(([act, weight]) => Array(weight).fill(act)))),
    who: evenly(3),
    which: evenly(60),
  }),
  { minLength: 30, maxLength: 30 },
);

/** Each pass, with what the records outside the ledger say of it. */
const passesOf = (people) =>
  sql(
    `select p.id, p.sale_id, p.is_unlimited, p.is_void, t.credits as sold, private.credits_left(p.id) as balance, l.net_cents + l.tax_cents as paid,
       (select count(*)::int from public.class_bookings where pass_id = p.id) as seats,
       (select count(*)::int from public.class_bookings b join public.classes c on c.id = b.class_id
        where pass_id = p.id and (c.is_cancelled or p.is_void or b.status not in ('booked', 'cancelled-late'))) as stray_seats,
       back.units::int as refunded, back.cents::int as paid_back
     from public.passes p join public.pass_types t on t.id = p.pass_type_id
     join public.sale_lines l on l.sale_id = p.sale_id and l.position = p.sale_position,
     lateral (select coalesce(sum(units), 0) as units, coalesce(sum(net_cents + tax_cents), 0) as cents
       from public.refund_lines where sale_id = l.sale_id and position = l.position) back
     where p.member_id = any($1::uuid[]) order by p.created_at`,
    [people.map(({ id }) => id)],
  );

it('reconciles credits with sales, bookings and refunds, whatever happens in whatever order', async () => {
  const barista = await one('barista');
  const offers = [
    { ...(await offer({ credits: 3, price_cents: 4999, is_taxed: true })), totalCents: 5411 },
    await offer({ kind: 'drop-in', credits: 1, price_cents: 1800, valid_days: 30 }),
    await offer({ kind: 'intro', credits: 2, price_cents: 1001, valid_days: 14 }),
    await offer(unlimitedMonth),
  ];
  const seen = new Set();

  async function live(history) {
    const { manager, addClass } = await openStudio();
    const [ana, ben] = await crowd(2);
    const people = [ana, ben, { ...(await childOf(ana)), client: ana.client }];
    let hour = 10;
    const newClass = () => addClass({ capacity: 1, minutes: 15, start_time: `${hour++}:00` });
    const classes = [];
    while (classes.length < CLASSES) classes.push(await newClass());
    const [receipts, adjusted] = [{}, {}];
    let passes = [];

    async function cancel({ id, client }, which) {
      const held = await sql(
        `select class_id from public.class_bookings join public.classes on id = class_id
         where user_id = $1 and status in ('booked', 'waiting') order by start_time`,
        [id],
      );
      if (held.length === 0) return;
      const { class_id } = held[which % held.length];
      const waiting = "select from public.class_bookings where class_id = $1 and status = 'waiting'";
      const before = (await sql(waiting, [class_id])).length;
      const { status } = await ok(client.rpc('cancel_booking', { class_id, member_id: id }));
      seen.add(status);
      if (before > 0 && status === 'cancelled-late') seen.add('promotion');
    }

    const acts = {
      async sell({ id, guardian_id }, which) {
        const { id: passTypeId, price_cents, totalCents = price_cents } = offers[which % offers.length];
        const cart = { lines: [{ passTypeId, holderId: id }], memberId: guardian_id ?? id, totalCents };
        const { data, error } = await sell(barista, cart);
        if (error) expect(error.message).toBe('intro_used');
        else receipts[data.id] = data;
      },
      book: ({ id, client }, which) =>
        ok(client.rpc('book_class', { class_id: classes[which % CLASSES], member_id: id, accepts_waiver: true })),
      cancel,
      async cancelLate(person, which) {
        const setCutOff = (hours) => sql('update public.business_rules set cancel_cutoff_hours = $1', [hours]);
        const [{ cancel_cutoff_hours }] = await sql('select cancel_cutoff_hours from public.business_rules');
        await setCutOff(168);
        await cancel(person, which).finally(() => setCutOff(cancel_cutoff_hours));
      },
      async cancelClass(_, which) {
        await ok(manager.client.rpc('cancel_class', { class_id: classes[which % CLASSES] }));
        classes[which % CLASSES] = await newClass();
        seen.add('class-cancelled');
      },
      async adjust(_, which) {
        const pass = passes[which % passes.length];
        if (!pass || pass.is_unlimited || pass.is_void) return;
        const change = which < 30 ? 2 : -1;
        const asked = { entry_id: randomUUID(), pass_id: pass.id, change, seen_left: pass.balance, note: 'Goodwill' };
        const { error } = await manager.client.rpc('adjust_pass', asked);
        if (error) return expect([error.message, pass.balance]).toEqual(['not_enough_credits', 0]);
        adjusted[pass.id] = (adjusted[pass.id] ?? 0) + change;
        seen.add('adjustment');
      },
      async refund(_, which) {
        const { sale_id } = passes[which % passes.length] ?? {};
        if (!sale_id) return;
        const [{ units, unitsSold, totalCents }] = await ok(manager.client.rpc('refund_offers', { sale_id }));
        const lines = [{ position: 1, quantity: 1, units }];
        const { data, error } = await refund(manager, receipts[sale_id], { lines });
        expect(error?.message).toBe(units === 0 ? 'refund_too_large' : undefined);
        if (error) return;
        expect(data.refunds.at(-1).totalCents).toBe(totalCents);
        receipts[sale_id] = data;
        seen.add(units < unitsSold ? 'part refund' : 'whole refund');
      },
    };

    for (const { act, who, which } of history) {
      await acts[act](people[who], which);
      passes = await passesOf(people);
      for (const { id, is_unlimited, sold, balance, seats, stray_seats, refunded, paid, paid_back } of passes) {
        expect(balance).toBe(is_unlimited ? 0 : sold + (adjusted[id] ?? 0) - seats - refunded);
        expect(balance).toBeGreaterThanOrEqual(0);
        expect(stray_seats).toBe(0);
        expect(paid_back).toBeLessThanOrEqual(is_unlimited ? paid : (paid * refunded) / sold);
        expect(paid_back).toBeLessThanOrEqual(paid);
      }
    }
  }

  await fc.assert(fc.asyncProperty(histories, live), { seed: 7, numRuns: 8, endOnFailure: true });
  expect([...seen].sort()).toEqual([
    'adjustment',
    'cancelled',
    'cancelled-late',
    'class-cancelled',
    'part refund',
    'promotion',
    'whole refund',
  ]);
});
