/**
 * @jest-environment <rootDir>/shared/checks/browser-environment.js
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { ok, person, sql } from '@pulso/backend/testing';
import { openPage } from '@pulso/shared/testing/live-tab';
import { screen } from '@testing-library/react';
import remote from '../../remote';
import HistoryPage from './history-page';

const [key, id] = [crypto.randomUUID(), crypto.randomUUID()];

afterEach(() => sql('delete from public.pages where id = $1', [key]));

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
  const text = Object.keys(await remote.translations('en')).map((namespace) => ({
    namespace,
    load: async (language) => (await remote.translations(language))[namespace],
  }));
  await openPage(<HistoryPage />, manager, { text });

  await screen.findAllByText('Published pages');
  const [published, drafted] = document.querySelectorAll('ol > li');
  expect(published).toHaveTextContent(/Parties.*On the site.*Call to action: Salsa.*Call to action: Cumbia/);
  expect(drafted).toHaveTextContent(/Page drafts.*Sections.*Call to action: Salsa.*Call to action: Cumbia/);
});
