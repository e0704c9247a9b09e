import { childOf } from '../members/members';
import { requestHour } from '../studio/appointments';
import { book, closeStudios, openStudio } from '../studio/studio';
import { crowd, ok, serviceClient, sql } from '../support';
import { seat } from './outbox';

afterAll(closeStudios);

const feed = (token) => ok(serviceClient().rpc('calendar_feed', { token }));
const renew = async ({ client }, seen) => (await ok(client.rpc('renew_calendar_feed', { seen }))).calendarToken;

it("follows a household's classes and appointments", async () => {
  const studio = await openStudio();
  const [{ member, appointment_id }, class_id] = [await requestHour(studio), await studio.addClass()];
  const [child, token] = [await childOf(member, { last_name: '' }), await renew(member)];
  await ok(book(member, class_id));
  await seat(child, class_id);
  expect(await feed(token)).toMatchObject({
    classes: [{ childName: null }, { childName: 'Kid' }],
    appointments: [{ id: appointment_id, status: 'requested' }],
  });
  await ok(member.client.rpc('cancel_booking', { class_id }));
  await ok(studio.manager.client.rpc('cancel_class', { class_id }));
  expect((await feed(token)).classes).toMatchObject([{ childName: 'Kid', status: 'class-cancelled' }]);
});

it("gives nothing for an old token, a reminder's token or a closed account", async () => {
  const [member] = await crowd(1);
  const old = await renew(member);
  const token = await renew(member, old);
  const [{ reminder_token }] = await sql('select * from private.message_settings where member_id = $1', [member.id]);
  expect([await feed(old), await feed(reminder_token), await feed(null)]).toEqual([null, null, null]);
  expect(await feed(token)).toMatchObject({ classes: [] });
  await ok(member.client.rpc('close_my_account', { email: member.email }));
  expect(await feed(token)).toBeNull();
});
