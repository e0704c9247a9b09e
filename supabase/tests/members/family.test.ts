import { randomUUID } from 'node:crypto';
import { creditsLeft, givePass, unlimitedMonth, withdrawOffers } from '../passes/passes';
import { book, closeStudios, dayIn, openStudio, refusal, startIn } from '../studio/studio';
import { crowd, ok, sql } from '../support';
import { bookChild, childDetails, childrenOf } from './family';
import { childOf } from './members';

let studio, ana, stranger, leo;

beforeEach(async () => {
  studio = await openStudio();
  [ana, stranger] = await crowd(2);
  leo = await childOf(ana, { first_name: 'Leo' });
});
afterEach(withdrawOffers);
afterAll(closeStudios);

const ask = (name, args, who = ana) => ok(who.client.rpc(name, args));
const add = async (details, child_id = randomUUID(), who = ana) =>
  who.client.rpc('add_child', { child_id, details: { ...(await childDetails()), ...details } });
const remove = (who = ana) => who.client.rpc('remove_child', { child_id: leo.id });
const withChildren = { with_children: true };

describe('a guardian', () => {
  it('sets only a name and a birthday', async () => {
    const id = randomUUID();
    const meddling = { guardian_id: stranger.id, email: 'kid@example.com' };
    await ok(add({ first_name: ' Sofía ', ...meddling }, id));
    await ask('save_child', { child_id: id, changes: { last_name: 'Roca', ...meddling }, seen: {} });
    expect(
      await sql('select first_name, last_name, guardian_id, email, source from public.members where id = $1', [id]),
    ).toEqual([{ first_name: 'Sofía', last_name: 'Roca', guardian_id: ana.id, email: '', source: 'guardian' }]);
  });

  it('is told what is wrong with a child', async () => {
    expect(await refusal(add({ first_name: ' ' }))).toBe('missing_name');
    for (const birthday of [null, await dayIn(2), await dayIn(-18 * 366)])
      expect(await refusal(add({ birthday }))).toBe('not_a_child');
    await ok(add());
    expect(await refusal(add({ first_name: 'SOFIA' }))).toBe('child_exists');
  });

  it('can still rename a child who has grown up', async () => {
    await sql("update public.members set birthday = '2000-01-01' where id = $1", [leo.id]);
    await ask('save_child', { child_id: leo.id, changes: { first_name: 'León' }, seen: { first_name: 'Leo' } });
    expect(await childrenOf(ana)).toMatchObject([{ details: { first_name: 'León' } }]);
  });

  it('is an adult, with at most twelve children', async () => {
    await sql("update public.profiles set birthday = private.today() - interval '15 years' where id = $1", [
      stranger.id,
    ]);
    expect(await refusal(add({}, randomUUID(), stranger))).toBe('guardian_too_young');
    for (let count = 1; count < 12; count++) await ok(add({ first_name: `Kid ${count}` }));
    expect(await refusal(add())).toBe('too_many_children');
  });

  it("can neither take, change nor remove someone else's child, or another member", async () => {
    for (const child_id of [leo.id, ana.id]) {
      expect(await refusal(add({}, child_id, stranger))).toBe('child_gone');
      const edit = { child_id, changes: { first_name: 'Mine' }, seen: {} };
      expect(await refusal(stranger.client.rpc('save_child', edit))).toBe('child_gone');
      await ask('remove_child', { child_id }, stranger);
    }
    expect(await childrenOf(stranger)).toEqual([]);
    expect(await childrenOf(ana)).toMatchObject([{ id: leo.id, details: { first_name: 'Leo' } }]);
  });

  it('cannot remove a child who holds a pass, and can once it is used and the class is over', async () => {
    await givePass(leo.id, { credits: 1 });
    expect(await refusal(remove())).toBe('child_has_pass');
    const id = await studio.addClass();
    await bookChild(ana, leo, id);
    expect(await refusal(remove())).toBe('child_has_seat');
    await startIn(id, -180);
    await ok(remove());
    expect(await childrenOf(ana)).toEqual([]);
  });

  it('keeps their own ledger whole after removing a child whom it paid for', async () => {
    const [pack, id] = [await givePass(ana.id), await studio.addClass()];
    await bookChild(ana, leo, id);
    await startIn(id, -180);
    await ok(remove());
    expect(await creditsLeft(pack)).toBe(9);
    expect((await ask('my_passes')).entries).toMatchObject([{ change: -1 }, { change: 10 }]);
  });
});

describe("a child's seat", () => {
  it("is never given to an app as the caller's own", async () => {
    const [past, id] = [await studio.addClass({ start_time: '07:00' }), await studio.addClass()];
    for (const each of [past, id]) await bookChild(ana, leo, each);
    await startIn(past, -180);
    await ok(studio.change(id, { start_time: '10:00' }));
    const child = { id: leo.id, name: 'Leo' };

    expect(await ask('my_studio', { with_restored: true })).toMatchObject({ notices: [], classes: [] });
    expect((await ask('my_studio_history')).visits).toEqual([]);
    expect(await ask('my_studio', withChildren)).toMatchObject({ notices: [{ child }], classes: [{ id, child }] });
    expect((await ask('my_studio_history', withChildren)).visits).toMatchObject([{ id: past, child }]);

    const cardFor = async (who) =>
      (await ask('class_schedule', { from_day: studio.day, to_day: studio.day }, who)).classes.find(
        (each) => each.id === id,
      );
    expect(await cardFor(ana)).toMatchObject({ place: null, children: [{ ...child, position: null }] });
    expect(await cardFor(stranger)).not.toHaveProperty('children');
  });

  it('leaves notices that only their guardian can dismiss', async () => {
    const class_id = await studio.addClass();
    await bookChild(ana, leo, class_id);
    await ask('cancel_class', { class_id }, studio.manager);
    const notices = async () => (await ask('my_studio', withChildren)).notices;
    const notice_id = (await notices())[0].id;
    await ask('dismiss_studio_notice', { notice_id }, stranger);
    expect(await notices()).toHaveLength(1);
    await ask('dismiss_studio_notice', { notice_id });
    expect(await notices()).toEqual([]);
  });
});

describe("a household's passes", () => {
  it('are named before booking as booking then uses them', async () => {
    const [month, pack] = [await givePass(ana.id, unlimitedMonth), await givePass(ana.id)];
    const class_id = await studio.addClass();
    expect(await ask('my_places_in', { class_id })).toMatchObject([
      { place: null, hasWaiver: false, wouldPay: { id: month } },
      { child: { id: leo.id }, wouldPay: { id: pack, left: 10 } },
    ]);
    expect((await ok(book(ana, class_id))).pass.id).toBe(month);
    expect((await bookChild(ana, leo, class_id)).pass).toMatchObject({ id: pack, left: 9 });
    expect(await ask('my_places_in', { class_id }, stranger)).toMatchObject([{ place: null, wouldPay: null }]);
  });

  it('are listed by their end, then those that lapsed lately, and for nobody else', async () => {
    await givePass(ana.id, { valid_days: 10 }, await dayIn(-60));
    const lapsed = await givePass(ana.id, { valid_days: 10 }, await dayIn(-15));
    const [endless, own] = [await givePass(ana.id, { valid_days: null }), await givePass(leo.id)];
    expect((await ask('my_passes')).passes).toMatchObject([
      { id: own, child: { name: 'Leo' } },
      { id: endless },
      { id: lapsed, isLive: false },
    ]);
    expect(await ask('my_passes', {}, stranger)).toEqual({ passes: [], total: 0, entries: [] });
  });
});
