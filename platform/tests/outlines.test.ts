import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createEnvironment } from '@pulso/shared/providers';
import { sampleContent } from '@pulso/shared/testing';
import { listEditablePages } from 'shell/preview/editable-pages';

const remoteIn = async (app) => (await import(resolve(app, 'src/remote.ts'))).default;
const remotesIn = (apps) => Promise.all(apps.map(remoteIn));

const list = (...remotes) =>
  listEditablePages(
    { publicRemotes: async () => remotes },
    {
      i18n: createEnvironment().i18n,
      language: 'en',
      content: { ...sampleContent, rules: { ...sampleContent.rules, sellsPasses: true } },
      params: {},
      siteUrl: 'https://example.com',
    },
  );

it('gives every editable message a name in both languages, which no other in its section has', async () => {
  const remotes = await remotesIn(readdirSync('.').filter((name) => name.startsWith('mfe-')));
  for (const { messages, sections } of await list(...remotes)) {
    expect(messages.filter(({ label }) => !label?.en || !label.es).map(({ name }) => name)).toEqual([]);
    expect(sections.flatMap(({ names }) => names)).toEqual(messages.map(({ name }) => name));
    for (const { names } of sections) {
      const labels = messages.filter(({ name }) => names.includes(name)).map(({ label }) => label);
      expect(labels.map(({ en }) => en)).toEqual([...new Set(labels.map(({ en }) => en))]);
      expect(labels.map(({ es }) => es)).toEqual([...new Set(labels.map(({ es }) => es))]);
    }
  }
});

it("lists a fragment's words and the footer's with the page that shows them", async () => {
  const { sections } = (await list(...(await remotesIn(['mfe-menu', 'mfe-marketing'])))).find(
    ({ path }) => path === '/',
  );
  expect(sections.find(({ id }) => id === 'featured').names).toContain('menu:featured.title');
  expect(sections.at(-1).names).toEqual(['shell:footer.tagline']);
});

it('lists the messages of a release that has no outlines', async () => {
  const editable = [{ namespace: 'old', keys: ['story'], longest: 90 }];
  const old = {
    routes: [{ path: '/old', load() {}, head: () => ({ title: 'Old' }), editable }],
    translations: async (language) => ({ old: { story: { lead: `In ${language}` }, storyline: 'Fixed' } }),
  };
  expect(await list(old)).toEqual([
    {
      path: '/old',
      title: 'Old',
      sections: [],
      messages: [{ name: 'old:story.lead', longest: 90, original: { en: 'In en', es: 'In es' } }],
    },
  ]);
});
