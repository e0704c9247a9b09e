import { BackendError } from '@pulso/shared';
import { UploadQueue } from './upload-queue';

const place = { area: 'team-photos', folder: 'Summer/' };
const fileOf = (name, size = 10) => Object.defineProperty(new File([], name), 'size', { value: size });
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** A queue whose uploads end when the test says. */
function queueOf(...names) {
  const started = [];
  const onEnd = jest.fn();
  const work = (job, { signal }) =>
    new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      started.push({
        job,
        end: (stage = 'done') => resolve({ stage }),
        fail: (code) => reject(new BackendError(code)),
      });
    });
  const queue = new UploadQueue({ work, onEnd });
  queue.add(names.map((name) => fileOf(name)));
  queue.describe({ tags: ' a, ,b ' });
  const uploads = () => queue.current().uploads;
  queue.send(uploads(), place);
  return { queue, started, onEnd, uploads, stages: async () => (await settle(), uploads().map(({ stage }) => stage)) };
}

it('refuses a file over 50 MB at once, and sends the rest', async () => {
  const { queue, uploads, stages, onEnd } = queueOf();
  queue.add([fileOf('over', 50 * 2 ** 20 + 1), fileOf('just', 50 * 2 ** 20)]);
  expect(onEnd).toHaveBeenCalledWith([
    expect.objectContaining({ error: expect.objectContaining({ code: 'too_large' }) }),
  ]);
  queue.send(uploads(), place);
  expect(await stages()).toEqual(['refused', 'preparing']);
});

it('sends three at a time, goes on past a bad file, and reports once', async () => {
  const { started, stages, onEnd } = queueOf(...'abcd');
  expect(await stages()).toEqual(['preparing', 'preparing', 'preparing', 'waiting']);
  started[0].fail('cut_short');
  await settle();
  for (const { end } of started) end();
  expect(await stages()).toEqual(['refused', 'done', 'done', 'done']);
  expect(onEnd).toHaveBeenCalledTimes(1);
});

it("keeps the form's values after a failure, and clears them once the retry succeeds", async () => {
  const { queue, started, uploads, stages } = queueOf('a');
  started[0].fail('not_allowed');
  expect([await stages(), queue.current().draft.tags]).toEqual([['failed'], ' a, ,b ']);
  queue.send(uploads(), place);
  expect(started[1].job).toMatchObject({
    id: started[0].job.id,
    destination: { ...place, columns: { tags: ['a', 'b'] } },
  });
  started[1].end();
  expect([await stages(), queue.current().draft.tags]).toEqual([['done'], '']);
});

it('tries once more by itself when no answer came', async () => {
  const { started, stages } = queueOf('a');
  started[0].fail('unreachable');
  expect(await stages()).toEqual(['preparing']);
  started[1].fail('unreachable');
  expect([await stages(), started.length]).toEqual([['failed'], 2]);
});

it('cancels a running file and a waiting one, and starts the next', async () => {
  const { queue, uploads, stages } = queueOf(...'abcde');
  queue.cancel([uploads()[0], uploads()[3]]);
  expect(await stages()).toEqual(['cancelled', 'preparing', 'preparing', 'cancelled', 'preparing']);
});

it('holds a duplicate until the person keeps it', async () => {
  const { queue, started, uploads, stages } = queueOf('a');
  started[0].end('duplicate');
  expect(await stages()).toEqual(['duplicate']);
  queue.send(uploads(), place);
  expect(started.map(({ job }) => job.allowsDuplicate)).toEqual([false, true]);
});
