import { crowd, ok, sql } from '../support';

const ours = () => sql("select quote_en from public.testimonials where author = 'Made up'");
const tidy = () => sql("delete from public.testimonials where author = 'Made up'");

export const writes = {
  remove_sample: {
    async arrange() {
      const items =
        await sql(`insert into public.testimonials (author, quote_en, is_sample) values ('Made up', 'Nice.', true)
        returning 'testimonials' as kind, id as key`);
      return { by: (await crowd(1, 'manager'))[0], args: { items, with_timetable: false, with_art: false } };
    },
    async stale({ by, args, save }) {
      const edits = [{ key: args.items[0].key, version: 1, values: { quote_en: 'Ours now.', is_sample: false } }];
      await ok(by.client.rpc('save_content', { kind: 'testimonials', edits }));
      await ok(save());
      expect(await ours()).toEqual([{ quote_en: 'Ours now.' }]);
    },
    input: { none: 'Nothing is typed.' },
    tidy,
  },
};
