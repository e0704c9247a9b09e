import { addFile } from '../media/shelves';
import { crowd, ok, sql, visitor } from '../support';
import { draftBy, forgetPages, item, pageFor, section } from './own-pages';

let manager;
beforeAll(async () => {
  [manager] = await crowd(1, 'manager');
});
beforeEach(forgetPages);
afterAll(forgetPages);

const refusal = async (request) => (await request).error?.message;
const site = () => ok(visitor().rpc('published_content'));
const standings = () => ok(manager.client.rpc('list_live_pages'));
const pictures = async () =>
  (await site()).en.slots.filter(({ slot }) => /^(own|draft):/.test(slot)).map(({ file }) => file.path);
async function published(values) {
  const page = await draftBy(manager, values);
  await ok(page.publish());
  return page;
}
async function undoLast() {
  const [{ id }] = await sql('select id from private.content_saves order by turn desc limit 1');
  await ok(manager.client.rpc('undo_save', { save: id }));
}

describe('a draft', () => {
  it('is private until it is published, and so is each later edit', async () => {
    const page = await draftBy(manager, { lead_en: 'Come along', sections: [section('text', { body_es: 'Hola' })] });
    expect((await site()).en.pages).toEqual([]);
    await ok(page.publish());
    await ok(page.save({ name_en: 'Secret', placement: 'footer', sections: [] }));
    expect((await site()).en.pages).toMatchObject([
      { name: 'Parties', placement: 'header', searchDescription: 'Come along', sections: [{ body: 'Hola' }] },
    ]);
    expect(await standings()).toMatchObject([{ hasChanges: true }]);
    await ok(page.publish());
    expect((await site()).es.pages).toMatchObject([{ name: 'Secret', placement: 'footer', sections: [] }]);
    expect(await standings()).toMatchObject([{ hasChanges: false }]);
  });

  it('keeps its pictures private too, and gets the published ones back when it is discarded', async () => {
    const [first, second] = [await addFile(manager), await addFile(manager)];
    const photo = item({ title_en: 'The stage' });
    const page = await draftBy(manager, { sections: [section('gallery', { items: [photo] })] });
    await ok(page.place(photo.id, first));
    expect(await pictures()).toEqual([]);
    await ok(page.publish());
    await ok(page.place(page.id, second));
    expect(await standings()).toMatchObject([{ hasChanges: true }]);
    await ok(page.save({ sections: [] }));
    expect(await pictures()).toEqual([first.file_path]);
    await expect(sql('update public.media_files set trashed_at = now() where id = $1', [first.id])).rejects.toThrow(
      'file_in_use',
    );

    await ok(page.discard());
    expect(await standings()).toMatchObject([{ hasChanges: false }]);
    const slots = (await ok(manager.client.rpc('list_picture_slots'))).filter(({ slot }) => slot.includes(page.id));
    expect(Object.fromEntries(slots.map(({ name, file }) => [name.en, file?.id]))).toEqual({
      Parties: undefined,
      'Parties · The stage': first.id,
    });
  });

  it.each([
    ['no list', {}],
    ['no section', ['text']],
    ['an unknown type', [section('html')]],
    ['an unknown key', [section('text', { style: 'x' })]],
    ['a text that is no text', [section('text', { body_en: 1 })]],
    ['too long a heading', [section('text', { heading_en: 'x'.repeat(121) })]],
    ['too many sections', Array.from({ length: 21 }, () => section('text'))],
    ['items in a text', [section('text', { items: [item()] })]],
    ['no id', [{ type: 'text' }]],
    ['one id twice', Array(2).fill(section('text'))],
    ['30 February', [section('events', { items: [item({ day: '2027-02-30' })] })]],
    ['25 o’clock', [section('events', { items: [item({ starts: '25:00' })] })]],
    ['a script as a link', [section('call', { link: 'javascript:alert(1)' })]],
    ['another site as a path', [section('call', { link: '//example.com' })]],
    ['an insecure link', [section('call', { link: 'http://example.com' })]],
  ])('is refused with %s', async (_, sections) => {
    expect((await pageFor(manager).save({ name_en: 'Bad', sections })).error.code).toBe('23514');
  });
});

describe('an address', () => {
  it.each(['menu', 'es', 'staff', 'remotes'])('of %s is refused by name', async (address) => {
    const { error } = await pageFor(manager).save({ name_en: 'Mine', address_en: 'mine', address_es: address });
    expect([error.message, JSON.parse(error.details)]).toEqual(['address_reserved', { address }]);
  });

  it('that changes leads to the new one, from the moment that it is published', async () => {
    const page = await published({ address_en: 'parties', address_es: 'fiestas' });
    await ok(page.save({ address_en: 'events' }));
    expect((await site()).en.pages).toMatchObject([{ path: '/parties', otherPaths: ['/fiestas'] }]);
    await ok(page.unpublish());
    await ok(page.publish());
    const { en, es } = await site();
    expect(en.pages).toMatchObject([{ path: '/events', otherPaths: ['/fiestas', '/parties'] }]);
    expect(es.pages).toMatchObject([{ path: '/fiestas', otherPaths: ['/events', '/parties'] }]);
  });

  it('belongs to one published page or program at a time', async () => {
    const rival = await draftBy(manager, { address_en: 'parties' });
    const page = await published({ address_en: 'parties' });
    expect(await refusal(rival.publish())).toBe('address_in_use');
    expect(await refusal(rival.save({ address_es: 'hiit' }))).toBe('address_in_use');
    await ok(page.unpublish());
    await ok(rival.publish());
    expect(await refusal(page.publish())).toBe('address_in_use');
    expect((await site()).en.pages).toMatchObject([{ id: rival.id }]);
  });
});

it('publishes no event whose last day is past', async () => {
  const items = [
    item({ title_en: 'Past', day: '2001-01-01' }),
    item({ title_en: 'Running', day: '2001-01-01', last_day: '2999-01-01' }),
    item({ title_en: 'Undated' }),
  ];
  await published({ sections: [section('events', { items })] });
  expect((await site()).en.pages[0].sections[0].items).toMatchObject([{ title: 'Running' }]);
});

it('comes back whole, pictures and all, when unpublishing or deleting it is undone', async () => {
  const page = await draftBy(manager, { address_en: 'parties' });
  const file = await addFile(manager);
  await ok(page.place(page.id, file));
  await ok(page.publish());
  const before = (await site()).en.pages;
  for (const takeAway of [page.unpublish, page.remove]) {
    await ok(takeAway());
    expect([(await site()).en.pages, await pictures()]).toEqual([[], []]);
    await undoLast();
    expect([(await site()).en.pages, await pictures()]).toEqual([before, [file.file_path]]);
    expect(await refusal(pageFor(manager).save({ name_en: 'Rival', address_en: 'parties' }))).toBe('address_in_use');
  }
});

it.each([
  [{ body_en: 'Hello' }, true],
  [{ body_es: 'Hola' }, true],
  [{ body_en: 'Hello', body_es: 'Hola' }, false],
])('tells the launch list whether a published section of %j lacks a translation', async (words, lacksTranslation) => {
  const listed = async () =>
    (await ok(manager.client.rpc('launch_status'))).rows.filter(({ kind }) => kind === 'pages');
  const page = await draftBy(manager, { name_es: 'Fiestas', sections: [section('text', words)] });
  expect(await listed()).toEqual([]);
  await ok(page.publish());
  expect(await listed()).toMatchObject([{ key: page.id, name: 'Parties', lacksTranslation }]);
});
