import { randomUUID } from 'node:crypto';
import { one, refusalOf, tidyMenu } from '../cafe/till';
import { ok, sql } from '../support';

export const writes = {
  save_menu: {
    async arrange() {
      const [category, group] = [`till-${randomUUID()}`, randomUUID()];
      const choices = ['a', 'b'].map((letter) => `${category}-${letter}`);
      const steps = [
        { kind: 'menu_categories', key: category, values: { name_en: 'Waffles', kind: 'food' } },
        { kind: 'choice_groups', key: group, values: { name_en: 'Topping', name_es: 'till', categories: [category] } },
        ...choices.map((key) => ({
          kind: 'drink_options',
          key,
          values: { name_en: 'Jam', price_cents: 50, group_id: group },
        })),
        { kind: 'drink_options', order: [...choices].reverse() },
      ];
      return { by: await one('manager'), category, args: { steps } };
    },
    async stale({ save, category }) {
      const rename = (name_en) => ({
        steps: [{ kind: 'menu_categories', key: category, version: 1, values: { name_en } }],
      });
      await ok(save());
      await ok(save(rename('Theirs')));
      expect(await refusalOf(save(rename('Mine')))).toBe('edit_conflict');
      expect(await sql('select name_en from public.menu_categories where slug = $1', [category])).toEqual([
        { name_en: 'Theirs' },
      ]);
    },
    input: 'content',
    tidy: tidyMenu,
  },
};
