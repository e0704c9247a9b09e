/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { ok, person, sql } from '@pulso/backend/testing';
import { openPage } from '@pulso/shared/testing/live-tab';
import { screen, waitFor } from '@testing-library/react';
import remote from '../../remote';
import HistoryPage from './history-page';

const [key, id] = [crypto.randomUUID(), crypto.randomUUID()];

afterEach(async () => {
  for (const table of ['pages', 'coaches']) await sql(`delete from public.${table} where id = $1`, [key]);
  await sql("update public.brand set type_pairing = 'lively', uses_art = true where true");
});

async function openHistory(manager) {
  const text = Object.keys(await remote.translations('en')).map((namespace) => ({
    namespace,
    load: async (language) => (await remote.translations(language))[namespace],
  }));
  await openPage(<HistoryPage />, manager, { text });
}

it("tells a page's edits and its publishing in the editor's words", async () => {
  const manager = await person('manager');
  for (const [version, heading_en] of [
    [null, 'Salsa'],
    [1, 'Cumbia'],
  ]) {
    const values = { name_en: 'Parties', sections: [{ id, type: 'call', heading_en }] };
    await ok(manager.client.rpc('save_content', { kind: 'pages', edits: [{ key, version, values }] }));
    await ok(manager.client.rpc('publish_page', { page_id: key, seen_version: version + 1 }));
  }
  await openHistory(manager);

  await screen.findAllByText('Published pages');
  const [published, drafted] = document.querySelectorAll('ol > li');
  expect(published).toHaveTextContent(/Parties.*On the site.*Call to action: Salsa.*Call to action: Cumbia/);
  expect(drafted).toHaveTextContent(/Page drafts.*Sections.*Call to action: Salsa.*Call to action: Cumbia/);
});

it("tells the brand's choices and a coach's programs by their names", async () => {
  const manager = await person('manager');
  const [{ version }] = await sql('select version from public.brand');
  const save = (kind, edit) => ok(manager.client.rpc('save_content', { kind, edits: [edit] }));
  await save('coaches', { key, version: null, values: { slug: key, name: 'Ana Ruiz', programs: ['dance-fitness'] } });
  await save('brand', { key: 'true', version, values: { type_pairing: 'warm', uses_art: false } });
  await openHistory(manager);

  await screen.findAllByText('Ana Ruiz');
  const [brand, coach] = document.querySelectorAll('ol > li');
  expect(brand).toHaveTextContent(/Type.*Lively.*Warm.*Show the built-in drawings.*Yes.*No/);
  await waitFor(() => expect(coach).toHaveTextContent(/Programs.*Dance Fitness/));
});
