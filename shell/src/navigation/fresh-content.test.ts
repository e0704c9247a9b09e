import { createStore } from '@pulso/shared/providers';
import { waitFor } from '@testing-library/react';
import { keepContentFresh } from './fresh-content';

const edition = (revision) => ({ en: { revision, name: 'Menu' }, es: { revision, name: 'Menú' } });

function openTab(liveRevision) {
  const files = { '/publish-status.json': { revision: liveRevision }, '/content.json': edition(liveRevision) };
  globalThis.fetch = jest.fn(async (path) => ({ ok: true, json: async () => files[path] }));
  const place = createStore({ location: { pathname: '/' }, language: 'en', content: edition(1).en });
  keepContentFresh(place);
  const move = (pathname, rest) => place.set({ ...place.current(), location: { pathname }, ...rest });
  return { place, move };
}

it('takes newer content after a move, and keeps it through a change of language', async () => {
  const { place, move } = openTab(2);
  expect(fetch).not.toHaveBeenCalled();
  move('/menu');
  await waitFor(() => expect(place.current().content).toEqual(edition(2).en));
  move('/es/menu', { language: 'es', content: edition(1).es });
  expect(place.current().content).toEqual(edition(2).es);
});

it('fetches only the status while nothing is newer', async () => {
  openTab(1).move('/menu');
  await new Promise(setTimeout);
  expect(fetch.mock.calls.map(([path]) => path)).toEqual(['/publish-status.json']);
});

it('keeps what it has while the site does not answer, and catches up when the tab is shown again', async () => {
  const { place, move } = openTab(2);
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  move('/menu');
  await new Promise(setTimeout);
  expect(place.current().content.revision).toBe(1);
  document.dispatchEvent(new Event('visibilitychange'));
  await waitFor(() => expect(place.current().content.revision).toBe(2));
});
