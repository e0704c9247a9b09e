import { allergens, drinkCategories, type DrinkCategory } from '@pulso/shared';
import { line, lines, ticks, yesOrNo, type Codec } from '../../editing/codecs';
import { decimal, field, numeric, optionsOf, translated, type FieldGroup, type Option } from '../../editing/fields';
import { freeSlug } from '../../editing/slug';
import type { Values } from '../../kinds';
import { describeList, type List } from '../../lists/list';
import { inLanguage, type Words } from '../../words';
import { drinkCodecs, nutrients, nutritionCodecs } from './drink-columns';

const NONE = 'none';

/** No tick means not entered. "None" is a tick of its own, so that a drink is never called safe by default. */
const allergenTicks: Codec<string[] | null> = {
  write: (list) => (list ? ticks.write(list) || NONE : ''),
  read: (text) => (text ? allergens.filter((allergen) => ticks.read(text).includes(allergen)) : null),
};

const categoryOptions = ({ t }: Words): Option[] =>
  optionsOf(drinkCategories, (category) => t(`categories.${category}`));
const nameFields = ({ t }: Words) => translated('name', t('fields.name'), drinkCodecs.name, { isRequired: true });
const priceField = (label: string) =>
  field('price_cents', label, drinkCodecs.price, { control: decimal, isRequired: true });
const descriptionFields = ({ t }: Words) =>
  translated('description', t('fields.description'), drinkCodecs.description, { control: { type: 'area', rows: 2 } });

function withSlug(changes: Values, others: Values[], item?: Values): Values {
  const taken = others.map(({ slug }) => slug);
  return item ? changes : { ...changes, slug: freeSlug(inLanguage('en', changes, 'name'), taken) };
}

function drinkGroups(words: Words): FieldGroup[] {
  const { t } = words;
  const allergenOptions = optionsOf([...allergens, NONE], (allergen) => t(`allergens.${allergen}`));
  return [
    {
      rows: [
        nameFields(words),
        [
          priceField(t('fields.price')),
          field('category', t('fields.category'), line(20), {
            control: { type: 'select', options: categoryOptions(words) },
          }),
        ],
        descriptionFields(words),
        translated('long_description', t('fields.long_description'), drinkCodecs.long_description, {
          control: { type: 'area', rows: 4 },
        }),
        translated('ingredients', t('fields.ingredients'), lines, {
          control: { type: 'area', rows: 6 },
          hint: t('hints.onePerLine'),
        }),
        [
          field('is_featured', t('fields.is_featured'), yesOrNo, { control: { type: 'tick' } }),
          field('is_hidden', t('fields.is_hidden'), yesOrNo, { control: { type: 'tick' } }),
        ],
      ],
    },
    {
      rows: [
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

export function drinkList(words: Words): List {
  const { t, format, language } = words;
  return describeList({
    kind: 'drinks',
    groups: () => drinkGroups(words),
    defaults: { category: 'smoothie' },
    sections: categoryOptions(words).map(({ label }) => label),
    visibility: { column: 'is_hidden', whenShown: false },
    complete: withSlug,
    summarise: (drink) => ({
      name: inLanguage(language, drink, 'name'),
      detail: [format.money(drink.price_cents), inLanguage(language, drink, 'description')].filter(Boolean).join(' · '),
      section: t(`categories.${drink.category as DrinkCategory}`),
      slot: `drink:${drink.slug}`,
      warning: drink.allergens ? undefined : t('list.noAllergens'),
    }),
  });
}

export function optionList(words: Words): List {
  const { t, format, language } = words;
  const categories = field('categories', t('fields.categories'), ticks, {
    control: { type: 'ticks', options: categoryOptions(words) },
    isRequired: true,
  });
  return describeList({
    kind: 'drink_options',
    groups: () => [
      { rows: [nameFields(words), descriptionFields(words), [priceField(t('fields.extraPrice'))], [categories]] },
    ],
    complete: withSlug,
    summarise: (option) => ({
      name: inLanguage(language, option, 'name'),
      detail: `+${format.money(option.price_cents)} · ${option.categories.map((each) => t(`categories.${each as DrinkCategory}`)).join(', ')}`,
    }),
  });
}
