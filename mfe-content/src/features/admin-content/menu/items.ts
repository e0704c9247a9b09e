import type { Row } from '@pulso/backend/database';
import { allergens } from '@pulso/shared';
import { line, lines, ticks, yesOrNo, type Codec } from '../../../editing/codecs';
import type { Draft } from '../../../editing/draft';
import { field, numeric, optionsOf, translated, type Field, type FieldGroup } from '../../../editing/fields';
import { describeList, type List } from '../../../lists/list';
import { inLanguage, type Words } from '../../../words';
import { drinkCodecs, nutrients, nutritionCodecs } from '../drink-columns';
import { groupFields, groupsOfItem } from './item-groups';
import {
  descriptionFields,
  labelsOf,
  namedOptions,
  nameFields,
  priceField,
  withSlug,
  type Menu,
} from './shared-fields';
import { hasSizes, pricesOf, sizesField } from './sizes';

const NONE = 'none';

/** No tick means not entered. "None" is a tick of its own, so that an item is never called safe by default. */
const allergenTicks: Codec<string[] | null> = {
  write: (list) => (list ? ticks.write(list) || NONE : ''),
  read: (text) => (text ? allergens.filter((allergen) => ticks.read(text).includes(allergen)) : null),
};

const outletOf = ({ is_on_site, is_at_till }: Partial<Row<'drinks'>>) =>
  is_on_site === false ? 'till' : is_at_till === false ? 'site' : 'both';

/** One list for two columns, so that "nowhere" cannot be chosen. That is what hiding is for. */
const outletField = ({ t }: Words): Field => ({
  name: 'outlet',
  label: t('menu.outlet'),
  control: {
    type: 'select',
    options: optionsOf(['both', 'till', 'site'] as const, (each) => t(`menu.outlets.${each}`)),
  },
  show: outletOf,
  parse: (outlet) => ({ is_on_site: outlet !== 'till', is_at_till: outlet !== 'site' }),
});

const isGoods = ({ categories }: Menu, category?: string): boolean =>
  categories.some(({ slug, kind }) => slug === category && kind === 'goods');

function recipeGroups({ t }: Words): FieldGroup[] {
  const allergenOptions = optionsOf([...allergens, NONE], (allergen) => t(`allergens.${allergen}`));
  return [
    {
      rows: [
        translated('ingredients', t('fields.ingredients'), lines, {
          control: { type: 'area', rows: 6 },
          hint: t('hints.onePerLine'),
        }),
        [
          field('allergens', t('fields.allergens'), allergenTicks, {
            control: { type: 'ticks', options: allergenOptions, alone: NONE },
            hint: t('hints.allergens'),
          }),
        ],
      ],
    },
    {
      title: t('fields.nutrition'),
      hint: t('hints.nutrition'),
      rows: [nutrients.slice(0, 3), nutrients.slice(3)]
        .map((row) =>
          row.map((column) => field(column, t(`fields.${column}`), nutritionCodecs[column], { control: numeric })),
        )
        .concat([translated('notes', t('fields.notes'), drinkCodecs.notes)]),
    },
  ];
}

function itemGroups(words: Words, menu: Menu): FieldGroup[] {
  const { t } = words;
  const categories = [{ value: '', label: t('menu.chooseCategory') }, ...namedOptions(words, menu.categories, 'slug')];
  const tick = (column: 'is_taxed' | 'is_featured' | 'is_hidden', label: string) =>
    field(column, label, yesOrNo, { control: { type: 'tick' } });
  const isAsked = ({ category }: Draft): boolean => !isGoods(menu, category);
  return [
    {
      rows: [
        nameFields(words),
        [
          field('category', t('fields.category'), line(80), {
            control: { type: 'select', options: categories },
            isRequired: true,
            hint: menu.categories.length === 0 ? t('menu.hints.noCategories') : undefined,
          }),
          { ...priceField(t('fields.price')), isAsked: (draft) => !hasSizes(draft) },
        ],
      ],
    },
    { title: t('menu.sizes'), hint: t('menu.hints.sizes'), rows: [[sizesField(words)]] },
    groupFields(words, menu),
    {
      rows: [
        [outletField(words)],
        [tick('is_taxed', t('fields.is_taxed'))],
        [
          { ...tick('is_featured', t('fields.is_featured')), isAsked: ({ outlet }) => outlet !== 'till' },
          tick('is_hidden', t('menu.hidden')),
        ],
      ],
    },
    {
      rows: [
        descriptionFields(words),
        translated('long_description', t('fields.long_description'), drinkCodecs.long_description, {
          control: { type: 'area', rows: 4 },
        }),
      ],
    },
    ...recipeGroups(words).map((group) => ({
      ...group,
      rows: group.rows.map((row) => row.map((each) => ({ ...each, isAsked }))),
    })),
  ];
}

export function itemList(words: Words, menu: Menu): List {
  const { t, language } = words;
  const categories = namedOptions(words, menu.categories, 'slug');
  const form = itemGroups(words, menu);
  return describeList({
    kind: 'drinks',
    groups: () => form,
    defaults: { category: categories.length === 1 ? categories[0]?.value : '', is_taxed: true },
    sections: categories.map(({ label }) => label),
    visibility: { column: 'is_hidden', whenShown: false },
    complete: withSlug,
    alongside: groupsOfItem(menu),
    summarise(item) {
      const outlet = outletOf(item);
      const facts = [
        pricesOf(words, item),
        outlet !== 'both' && t(`menu.outlets.${outlet}`),
        !item.is_taxed && t('menu.untaxed'),
        inLanguage(language, item, 'description'),
      ];
      return {
        name: inLanguage(language, item, 'name'),
        detail: facts.filter(Boolean).join(' · '),
        section: labelsOf(categories, [item.category])[0],
        slot: `drink:${item.slug}`,
        warning: item.allergens || isGoods(menu, item.category) ? undefined : t('list.noAllergens'),
      };
    },
  });
}
