import { randomUUID } from 'node:crypto';
import { crowd, ok, sql } from '../support';

const write = ({ client }, key, version, values) =>
  ok(client.rpc('save_content', { kind: 'testimonials', edits: [{ key, version, values }] }));

export const writes = {
  undo_save: {
    async arrange() {
      const [[by], key] = [await crowd(1, 'manager'), randomUUID()];
      await write(by, key, null, { author: 'Undone', quote_en: 'First' });
      await write(by, key, 1, { quote_en: 'Second' });
      return { by, key, args: { save: (await ok(by.client.rpc('content_history'))).saves[0].id } };
    },
    async stale({ by, key, save }) {
      await write(by, key, 2, { quote_en: 'Third' });
      expect((await save()).error?.message).toBe('undo_overtaken');
      expect(await sql('select quote_en from public.testimonials where id = $1', [key])).toEqual([
        { quote_en: 'Third' },
      ]);
    },
    input: { none: 'Nothing is typed.' },
    tidy: () => sql("delete from public.testimonials where author = 'Undone'"),
  },
};
