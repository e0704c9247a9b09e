import { randomUUID } from 'node:crypto';
import { crowd, ok, sql } from '../support';

export async function play({ ask }) {
  const [manager] = await crowd(1, 'manager');
  const values = { slug: 'history-check', name: 'Ana Ruiz', user_id: manager.id };
  await ok(
    manager.client.rpc('save_content', { kind: 'coaches', edits: [{ key: randomUUID(), version: null, values }] }),
  );
  const { saves } = await ask(manager, 'content_history');
  await ask(manager, 'changes_of_save', { save: saves[0].id });
}

export const tidy = () => sql("delete from public.coaches where slug = 'history-check'");
