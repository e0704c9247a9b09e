import { line, optional } from '../../../editing/codecs';
import { field, type FieldGroup } from '../../../editing/fields';
import { describeList, type List } from '../../../lists/list';
import { inLanguage, type Words } from '../../../words';
import {
  descriptionFields,
  labelsOf,
  namedOptions,
  nameFields,
  priceField,
  ticksField,
  type Menu,
} from './shared-fields';

/** Choices in no group, as version 1.0.0 made them. */
export function extraList(words: Words, menu: Menu): List {
  const { t, format, language } = words;
  const categories = namedOptions(words, menu.categories, 'slug');
  const groups = [{ value: '', label: t('menu.noGroup') }, ...namedOptions(words, menu.groups, 'id')];
  const form: FieldGroup = {
    rows: [
      nameFields(words),
      descriptionFields(words),
      [
        priceField(t('fields.extraPrice')),
        field('group_id', t('menu.group'), optional(line(36)), {
          control: { type: 'select', options: groups },
          hint: t('menu.hints.group'),
        }),
      ],
      [
        {
          ...ticksField('categories', t('fields.categories'), categories),
          isRequired: true,
          isAsked: (draft) => !draft.group_id,
        },
      ],
    ],
  };
  return describeList({
    kind: 'drink_options',
    groups: () => [form],
    isListed: ({ group_id }) => !group_id,
    // Its own categories would narrow the group's, with nothing in the group's form to show why.
    complete: (changes) => (changes.group_id ? { ...changes, categories: [] } : changes),
    summarise: (extra) => ({
      name: inLanguage(language, extra, 'name'),
      detail: `+${format.money(extra.price_cents)} · ${labelsOf(categories, extra.categories).join(', ') || t('menu.offeredNowhere')}`,
    }),
  });
}
