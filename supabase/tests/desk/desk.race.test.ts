import { childOf, walkIn } from '../members/members';
import { creditsLeft, givePass, offer, requirePasses } from '../passes/passes';
import { book, openStudio, statuses } from '../studio/studio';
import { crowd, ok, sql } from '../support';
import { closeDesks, dropIn, openDesk } from './desk';

// One pair may happen to take turns, so each race is run by many.
const ROUNDS = 10;

const outcomes = async (requests) => (await Promise.all(requests)).map(({ error }) => error?.message ?? 'done').sort();
const seatsPaidBy = (pass) => sql('select from public.class_bookings where pass_id = $1', [pass]);

afterEach(closeDesks);

describe.each([
  ['optional', ['done', 'done']],
  ['required', ['done', 'pass_required']],
])('the last credit, where passes are %s', (rule, expected) => {
  async function race(requestsOf) {
    const [studio, single] = [await openStudio(), await offer(dropIn)];
    const ids = [await studio.addClass({ capacity: 50 }), await studio.addClass({ capacity: 50, start_time: '11:00' })];
    await requirePasses(rule === 'required');
    const results = [];
    for (const member of await crowd(ROUNDS)) {
      const pass = await givePass(member.id, single);
      const replies = await outcomes(await requestsOf(member, ids));
      results.push({ replies, left: await creditsLeft(pass), paid: (await seatsPaidBy(pass)).length });
    }
    return results;
  }
  const eachRound = Array(ROUNDS).fill({ replies: expected, left: 0, paid: 1 });

  it('pays for one of two classes that are booked at once', async () => {
    expect(await race((member, ids) => ids.map((id) => book(member, id)))).toEqual(eachRound);
  });

  it("pays for one of a guardian's two children", async () => {
    async function bookBoth(guardian, ids) {
      const children = [await childOf(guardian), await childOf(guardian)];
      return children.map(({ id }, at) =>
        guardian.client.rpc('book_class', { class_id: ids[at], accepts_waiver: true, member_id: id }),
      );
    }
    expect(await race(bookBoth)).toEqual(eachRound);
  });
});

it('gives the last seat to the desk or to someone online, and never to both', async () => {
  for (const online of await crowd(ROUNDS)) {
    const [desk, member] = [await openDesk({ isLater: true, capacity: 1 }), await walkIn()];
    const [atDesk, place] = await Promise.all([desk.seat(member), ok(book(online, desk.class_id))]);
    expect(`${atDesk.error?.message ?? 'seated'}, ${place.status}`).toMatch(/^(seated, waiting|class_full, booked)$/);
    expect((await statuses(desk.class_id)).filter(({ status }) => status === 'booked')).toHaveLength(1);
  }
});

it('gives an unused seat to one of five people at once', async () => {
  const [desk, missing] = [await openDesk({ capacity: 1 }), await walkIn()];
  await ok(desk.seat(missing));
  const people = await crowd(5);
  const replies = await outcomes(people.map((each) => desk.seat(each, { in_place_of: missing.id })));
  expect(replies).toEqual(['done', ...Array(4).fill('seat_in_use')]);
});

it('charges once when two tablets take payment for one seat', async () => {
  const [desk, single] = [await openDesk({ capacity: ROUNDS }), await offer(dropIn)];
  for (const member of await crowd(ROUNDS)) {
    await ok(desk.seat(member));
    const tablets = [desk.by, desk.studio.coach].map((who) => desk.pay(member, single, {}, who));
    expect(await outcomes(tablets)).toEqual(['already_paid', 'done']);
    expect(await sql('select from public.sales where member_id = $1', [member.id])).toHaveLength(1);
  }
});
