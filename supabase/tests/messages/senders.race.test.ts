import { book, closeStudios, openStudio, startIn } from '../studio/studio';
import { crowd, ok } from '../support';
import { claim, drainOutbox, settle } from './outbox';

afterAll(closeStudios);

async function sendAll() {
  const sent = [];
  for (let batch; (batch = await claim({ batch_size: 3 })).length > 0; sent.push(...batch))
    await Promise.all(batch.map((message) => settle(message, 'sent')));
  return sent;
}

it('queues and sends each message once when senders run at once', async () => {
  const [studio, people] = [await openStudio(), await crowd(40)];
  const id = await studio.addClass({ capacity: 40 });
  await Promise.all(people.map((member) => ok(book(member, id))));
  await drainOutbox();
  const addresses = people.map(({ email }) => email).sort();
  async function race(kind) {
    const sent = (await Promise.all(Array.from({ length: 4 }, sendAll))).flat();
    const ours = sent.filter((message) => message.kind === kind && message.facts.classId === id);
    return ours.map(({ to }) => to).sort();
  }

  await startIn(id, 180);
  expect(await race('reminder')).toEqual(addresses);
  await ok(studio.manager.client.rpc('cancel_class', { class_id: id }));
  expect(await race('class-cancelled')).toEqual(addresses);
});
