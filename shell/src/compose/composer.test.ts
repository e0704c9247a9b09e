import { defineRemote } from '@pulso/shared';
import { createEnvironment } from '@pulso/shared/providers';
import { Composer } from './composer';

const Page = () => null;

function composerOf(load) {
  const paths = ({ coaches }) => coaches.map((slug) => `/coaches/${slug}`);
  const remote = defineRemote({ text: [], routes: [{ path: '/coaches/:slug', paths, load }] });
  const source = { directory: () => ({}), load: async () => ({ default: remote }) };
  return new Composer(source, createEnvironment().i18n);
}

const pageWith = (...coaches) => ({ app: 'coaches', part: '/coaches/ana', language: 'en', content: { coaches } });

it("loads a page that only its own content knows of, though a load from the last page's is under way", async () => {
  const composer = composerOf(async () => ({ default: Page }));
  void composer.prepare(pageWith());
  await composer.prepare(pageWith('ana'));
  expect(composer.resolve(pageWith('ana')).Component).toBe(Page);
});

it('tries a page once for all who wait for it', async () => {
  const load = jest.fn().mockRejectedValue(new Error('No script'));
  const composer = composerOf(load);
  await Promise.all([composer.prepare(pageWith('ana')), composer.prepare(pageWith('ana'))]);
  expect([load.mock.calls.length, composer.failureOf(pageWith('ana')).message]).toEqual([1, 'No script']);
});
