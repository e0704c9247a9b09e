import { isOfDraft } from './is-of-draft';

const page = { table: 'pages', after: {} };
const picture = (slot) => ({ table: 'picture_slots', after: { slot } });

it.each([
  ["a page's words", true, { changes: [page] }],
  ["a draft's picture", true, { changes: [picture('draft:a:b')] }],
  ['the logo', false, { changes: [picture('logo')] }],
  ['the order of pages', false, { changes: [page], isMove: true }],
  ['a published page that is deleted', false, { changes: [page], tables: ['pages', 'live_pages'] }],
])('knows whether a save of %s stays in a draft: %s', (_, expected, save) => {
  expect(isOfDraft({ tables: save.changes.map(({ table }) => table), ...save })).toBe(expected);
});
