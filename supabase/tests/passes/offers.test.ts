import { walkIn } from '../members/members';
import { book, closeStudios, openStudio, refusal, statuses } from '../studio/studio';
import { crowd, ok, sql } from '../support';
import { givePass, offer, requirePasses, withdrawOffers } from './passes';

let manager;
beforeAll(async () => void ([manager] = await crowd(1, 'manager')));
beforeEach(() => sql("insert into public.programs (slug, name_en, name_es) values ('aerial', 'Aerial', 'Aéreo')"));
afterEach(async () => {
  await closeStudios();
  await withdrawOffers();
  await sql("delete from public.passes where 'aerial' = any (programs)");
  await sql("delete from public.programs where slug = 'aerial'");
  await sql('update public.booking_provider set host = null where host is not null');
});

const published = () => ok(manager.client.rpc('published_content'));
const stored = async ({ id }) =>
  (await sql('select to_jsonb(t) as row from public.pass_types t where id = $1', [id]))[0].row;
const deleteAerial = () => manager.client.rpc('delete_content', { kind: 'programs', item: 'aerial', seen_version: 1 });

it("publishes what is on sale in each language, with a hidden program's name", async () => {
  const [shown, hidden] = [await offer({ programs: ['aerial'] }), await offer({ is_hidden: true })];
  await sql("update public.programs set is_hidden = true where slug = 'aerial'");
  const { passes } = (await published()).es;
  expect(passes.filter(({ id }) => [shown.id, hidden.id].includes(id))).toMatchObject([
    { name: 'Diez clases', priceCents: 10000, credits: 10, validDays: 90, programs: [{ name: 'Aéreo' }] },
  ]);
});

it("publishes only the challenge's price while a provider takes bookings", async () => {
  await offer({ kind: 'challenge', credits: 1, price_cents: 3500 });
  await requirePasses(true);
  expect((await published()).en.rules).toMatchObject({ sellsPasses: true, requiresPass: true });
  await sql("update public.booking_provider set host = 'https://booking.example.com' where true");
  expect((await published()).en).toMatchObject({
    passes: [],
    rules: { sellsPasses: false, requiresPass: false },
    challenge: { priceCents: 3500 },
  });
});

it("takes a deleted program's own pass off sale, and an undo brings both back", async () => {
  const [alone, shared] = [await offer({ programs: ['aerial'] }), await offer({ programs: ['aerial', 'hiit'] })];
  await ok(deleteAerial());
  expect([await stored(alone), await stored(shared)]).toMatchObject([
    { is_hidden: true, programs: ['aerial'] },
    { is_hidden: false, programs: ['hiit'] },
  ]);
  const edits = [{ key: alone.id, version: 2, values: { is_hidden: false } }];
  expect(await refusal(manager.client.rpc('save_content', { kind: 'pass_types', edits }))).toBe('pass_program_gone');

  await ok(manager.client.rpc('undo_save', { save: (await ok(manager.client.rpc('content_history'))).saves[0].id }));
  expect([await stored(alone), await stored(shared)]).toMatchObject([
    { is_hidden: false, programs: ['aerial'] },
    { is_hidden: false, programs: ['aerial', 'hiit'] },
  ]);
});

it("keeps a program while a member's pass is good for nothing else", async () => {
  const { id } = await walkIn();
  await givePass(id, { programs: ['aerial', 'hiit'] });
  const pass = await givePass(id, { programs: ['aerial'] });
  expect(await refusal(deleteAerial())).toBe('program_has_passes');
  await sql('update public.passes set ends_on = private.today() - 1 where id = $1', [pass]);
  await ok(deleteAerial());
});

it("refuses the pricing page's address to a program", async () => {
  const edits = [{ key: 'aerial', version: 1, values: { address_en: 'pricing' } }];
  expect(await refusal(manager.client.rpc('save_content', { kind: 'programs', edits }))).toBe('address_reserved');
});

it('seats someone whom the waitlist passed over, once passes are no longer required', async () => {
  const [studio, [ana, ben]] = [await openStudio(), await crowd(2)];
  const id = await studio.addClass({ capacity: 1 });
  for (const member of [ana, ben]) await ok(book(member, id));
  await requirePasses(true);
  await ok(ana.client.rpc('cancel_booking', { class_id: id }));
  expect(await statuses(id)).toContainEqual({ user_id: ben.id, status: 'waiting' });
  await requirePasses(false);
  expect(await statuses(id)).toContainEqual({ user_id: ben.id, status: 'booked' });
});
