import { randomUUID } from 'node:crypto';
import { crowd, ok, sql } from '../support';

export async function play({ ask }) {
  const [[manager], key] = [await crowd(1, 'manager'), randomUUID()];
  const save = (version, values) =>
    ok(manager.client.rpc('save_content', { kind: 'coaches', edits: [{ key, version, values }] }));
  await save(null, { slug: 'history-check', name: 'Ana Ruiz' });
  await save(1, { user_id: manager.id });
  const { saves } = await ask(manager, 'content_history');
  await ask(manager, 'changes_of_save', { save: saves[0].id });
}

export const tidy = () => sql("delete from public.coaches where slug = 'history-check'");
