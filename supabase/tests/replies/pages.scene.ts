import { draftBy, forgetPages, item, section } from '../content/own-pages';
import { crowd, ok } from '../support';

export async function play({ ask }) {
  const [manager] = await crowd(1, 'manager');
  const event = item({ title_en: 'Dance night', day: '2999-01-01', starts: '19:00' });
  const page = await draftBy(manager, {
    address_en: 'parties',
    address_es: 'fiestas',
    sections: [section('events', { items: [event] })],
  });
  await ok(page.publish());
  await ask(manager, 'published_content');
  await ask(manager, 'list_live_pages');
}

export const tidy = forgetPages;
