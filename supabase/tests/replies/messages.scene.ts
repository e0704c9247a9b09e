import { walkIn } from '../members/members';
import { seat } from '../messages/outbox';
import { requestHour } from '../studio/appointments';
import { book, closeStudios, openStudio } from '../studio/studio';
import { ok, serviceClient, sql } from '../support';

export async function play({ ask }) {
  const studio = await openStudio();
  const [{ member }, sender] = [await requestHour(studio), { client: serviceClient() }];
  const class_id = await studio.addClass();
  await ok(book(member, class_id));
  await seat(await walkIn(), class_id);
  await ask(studio.manager, 'class_audience', { class_id });
  await ok(studio.manager.client.rpc('cancel_class', { class_id, reason_en: 'Snow' }));
  await sql(
    "update public.brand set instagram_url = 'https://www.instagram.com/messages-scene' where instagram_url is null",
  );
  await ask(sender, 'claim_messages', { delivery: 'folder' });
  const { calendarToken: token } = await ask(member, 'renew_calendar_feed');
  await ask(sender, 'calendar_feed', { token });
  await ask(member, 'my_studio');
  for (const name of ['my_message_settings', 'export_my_data']) await ask(member, name);
  for (const name of ['outbox_waiting', 'list_outbox']) await ask(studio.manager, name);
}

export async function tidy() {
  await sql("update public.brand set instagram_url = null where instagram_url like '%messages-scene'");
  await closeStudios();
}
