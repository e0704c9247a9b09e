import { createStore } from '@pulso/shared/providers';
import { waitFor } from '@testing-library/react';
import { TabContent } from '../content/tab-content';
import { keepContentFresh } from './fresh-content';

const wholeAt = (revision) => ({ en: `/en.${revision}`, es: `/es.${revision}` });

async function openTab(liveRevision) {
  const index = { whole: wholeAt(liveRevision), pages: {}, releases: '' };
  globalThis.fetch = jest.fn(async (url) => ({
    ok: true,
    json: async () => (url === '/content-index.json' ? index : { url }),
  }));
  const contents = new TabContent({ content: wholeAt(1), remotes: {} });
  const place = createStore({ location: { pathname: '/' }, language: 'en', content: await contents.load('/') });
  fetch.mockClear();
  keepContentFresh(place, contents);
  const move = (pathname, rest) => place.set({ ...place.current(), location: { pathname }, ...rest });
  return { move, shown: () => place.current().content.url };
}

it('takes newer content after a move, in the language of the page', async () => {
  const { move, shown } = await openTab(2);
  expect(fetch).not.toHaveBeenCalled();
  move('/menu');
  await waitFor(() => expect(shown()).toBe('/en.2'));
  move('/es/menu', { language: 'es' });
  await waitFor(() => expect(shown()).toBe('/es.2'));
});

it('fetches only the index while nothing is newer', async () => {
  (await openTab(1)).move('/menu');
  await new Promise(setTimeout);
  expect(fetch.mock.calls.map(([path]) => path)).toEqual(['/content-index.json']);
});

it('keeps what it has while the site does not answer, and catches up when the tab is shown again', async () => {
  const { move, shown } = await openTab(2);
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  move('/menu');
  await new Promise(setTimeout);
  expect(shown()).toBe('/en.1');
  document.dispatchEvent(new Event('visibilitychange'));
  await waitFor(() => expect(shown()).toBe('/en.2'));
});
