import { crowd, ok, visitor } from '../support';

let manager;
let before;

const stored = () => ok(manager.from('brand').select('*').single());
const save = async (values) =>
  manager.rpc('save_content', { kind: 'brand', edits: [{ key: 'true', version: (await stored()).version, values }] });

beforeAll(async () => {
  [{ client: manager }] = await crowd(1, 'manager');
  const { only_row: _key, version: _version, ...values } = await stored();
  before = values;
});
afterAll(() => ok(save(before)));

it('publishes the choices, and only the links that are given', async () => {
  const url = 'https://wa.me/15125550142';
  await ok(save({ main_color: '#35155d', action_color: '#f2b632', type_pairing: 'warm', whatsapp_url: url }));
  expect((await ok(visitor().rpc('published_content'))).es.brand).toEqual({
    colors: { main: '#35155d', action: '#f2b632' },
    type: 'warm',
    usesArt: true,
    links: [{ name: 'WhatsApp', url }],
  });
});

it.each([
  { main_color: 'red;}</style>' },
  { type_pairing: 'comic' },
  { instagram_url: 'javascript:alert(1)' },
  { facebook_url: 'https://www.facebook.com.example.com/a' },
])('refuses %j', async (values) => {
  expect((await save(values)).error.code).toBe('23514');
});
