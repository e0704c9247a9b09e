import { steadyPace } from './pace';
import { publish } from './publish';
import { watchContent } from './watch-content';

const contentWith = (events) => ({ en: { revision: 7, business: { timeZone: 'America/Chicago' }, events } });
const mockSite = { content: contentWith(['Tonight']), functions: [] };

jest.mock('../log');
jest.mock('./publish', () => ({ publish: jest.fn() }));
jest.mock('./site-store', () => ({
  liveSite: () => mockSite,
  requireLiveSite: () => mockSite,
  changingSite: (_, work) => work(),
}));

afterEach(() => jest.useRealTimers());

it("republishes once when the business's day ends, though nobody edited anything", async () => {
  // A minute to midnight in Chicago.
  jest.useFakeTimers({ now: Date.parse('2027-03-11T05:59Z') });
  const read = jest.fn(async () => contentWith(Date.now() < Date.parse('2027-03-11T06:00Z') ? ['Tonight'] : []));
  const watch = watchContent('', { revision: async () => 7, functions: async () => [], read }, steadyPace);
  await jest.advanceTimersByTimeAsync(50_000);
  expect(publish).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(60_000);
  watch.stop();
  expect(publish.mock.calls).toMatchObject([['', { content: contentWith([]) }]]);
  expect(read).toHaveBeenCalledTimes(2);
});
