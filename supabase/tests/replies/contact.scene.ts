import { emptyInbox, newMessage } from '../contact/messages';
import { crowd, ok } from '../support';

export async function play({ ask }) {
  const [manager] = await crowd(1, 'manager');
  const message = newMessage();
  await ok(manager.client.rpc('send_message', message));
  await ask(manager, 'list_messages', { words: message.body });
  for (const name of ['inbox_waiting', 'list_messages', 'export_my_data']) await ask(manager, name);
}

export const tidy = emptyInbox;
