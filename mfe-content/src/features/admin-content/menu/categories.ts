import { line, paragraphs } from '../../../editing/codecs';
import { field, optionsOf, translated } from '../../../editing/fields';
import { describeList, type List } from '../../../lists/list';
import { inLanguage, type Words } from '../../../words';
import { drinkCodecs } from '../drink-columns';
import { nameFields, withSlug, type Menu } from './shared-fields';

export function categoryList(words: Words, { items }: Menu): List {
  const { t, language } = words;
  const kinds = optionsOf(['drinks', 'food', 'goods'] as const, (kind) => t(`menu.kinds.${kind}`));
  const otherName = (stem: 'short_name' | 'singular' | 'home_label') =>
    translated(stem, t(`menu.${stem}`), drinkCodecs.name, { note: () => t(`menu.hints.${stem}`) });
  return describeList({
    kind: 'menu_categories',
    groups: () => [
      {
        rows: [
          nameFields(words),
          [
            field('kind', t('menu.kind'), line(20), {
              control: { type: 'select', options: kinds },
              hint: t('menu.hints.kind'),
            }),
          ],
          translated('description', t('menu.introduction'), paragraphs(2000), { control: { type: 'area', rows: 3 } }),
        ],
      },
      {
        title: t('menu.otherNames'),
        hint: t('menu.hints.otherNames'),
        rows: [otherName('short_name'), otherName('singular'), otherName('home_label')],
      },
    ],
    defaults: { kind: 'drinks' },
    complete: withSlug,
    deleting: { inUse: t('menu.categoryInUse') },
    summarise(category) {
      const count = items.filter((item) => item.category === category.slug).length;
      return {
        name: inLanguage(language, category, 'name'),
        detail: `${t(`menu.kinds.${category.kind}`)} · ${count > 0 ? t('menu.itemCount', { count }) : t('menu.noItems')}`,
      };
    },
  });
}
