import { optional, whole, yesOrNo, type Codec } from '../../../editing/codecs';
import type { Draft } from '../../../editing/draft';
import { entries } from '../../../editing/entries';
import { Fault, orFault } from '../../../editing/fault';
import { decimal, field, numeric, translated, type Field, type FieldGroup } from '../../../editing/fields';
import type { Values } from '../../../kinds';
import { describeList, type List } from '../../../lists/list';
import { inLanguage, type Words } from '../../../words';
import { drinkCodecs } from '../drink-columns';
import { choicesOfGroup } from './group-choices';
import {
  defaultField,
  labelsOf,
  namedOptions,
  nameFields,
  requireDistinct,
  ticksField,
  type Menu,
} from './shared-fields';

const MOST_CHOICES = 50;

const mostChoices = optional(whole(1, MOST_CHOICES));

/** A choice that costs nothing is left blank. */
const extraCharge: Codec<number> = {
  write: (cents) => (cents ? drinkCodecs.price.write(cents) : ''),
  read: (text) => optional(drinkCodecs.price).read(text) ?? 0,
};

function ruleInWords({ t }: Words, isRequired: boolean, most: number | null): string {
  const reach = most === null ? 'any' : most === 1 ? 'one' : 'some';
  return t(`menu.rules.${isRequired ? 'required' : 'optional'}.${reach}`, { most: most ?? '' });
}

function mostIn(draft: Draft): number | null | undefined {
  const most = orFault(() => mostChoices.read(draft.max_choices ?? ''));
  return most instanceof Fault ? undefined : most;
}

function ruleFields(words: Words): Field[] {
  const { t } = words;
  const needs = [
    { value: yesOrNo.write(false), label: t('menu.optional') },
    { value: yesOrNo.write(true), label: t('menu.required') },
  ];
  return [
    field('is_required', t('menu.is_required'), yesOrNo, {
      control: { type: 'select', options: needs },
      note(draft) {
        const most = mostIn(draft);
        if (most === undefined) return undefined;
        return t('menu.rule', { rule: ruleInWords(words, yesOrNo.read(draft.is_required ?? ''), most) });
      },
    }),
    field('max_choices', t('menu.max_choices'), mostChoices, { control: numeric, hint: t('menu.hints.max_choices') }),
  ];
}

function choicesField(words: Words): Field {
  const { t } = words;
  const list = entries('choices', t('menu.choices'), {
    rows: [
      nameFields(words),
      [field('price_cents', t('fields.extraPrice'), extraCharge, { control: decimal }), defaultField(words)],
      translated('description', t('fields.description'), drinkCodecs.description),
    ],
    key: 'slug',
    most: MOST_CHOICES,
    entry: t('menu.choice'),
    add: t('menu.addChoice'),
  });
  return {
    ...list,
    check(draft) {
      const fault = orFault(() => {
        const choices = list.parse(draft.choices ?? '').choices as Values[];
        const most = mostIn(draft) ?? MOST_CHOICES;
        if (choices.length === 0) throw new Fault('needsChoice');
        if (choices.filter(({ is_default }) => is_default).length > most) throw new Fault('tooManyDefaults', { most });
        requireDistinct(choices);
      });
      return fault instanceof Fault ? fault : undefined;
    },
  };
}

export function groupList(words: Words, menu: Menu): List {
  const { t, format, language } = words;
  const categories = namedOptions(words, menu.categories, 'slug');
  const items = namedOptions(words, menu.items, 'id');
  const inCategories = (draft: Draft): string[] =>
    menu.items.filter(({ category }) => draft.categories?.split(',').includes(category)).map(({ id }) => id);
  const form: FieldGroup[] = [
    { rows: [nameFields(words), ruleFields(words)] },
    { title: t('menu.choices'), rows: [[choicesField(words)]] },
    {
      title: t('menu.whereOffered'),
      rows: [
        [ticksField('categories', t('menu.wholeCategories'), categories)],
        [{ ...ticksField('drink_ids', t('menu.singleItems'), items, inCategories), isAsked: () => items.length > 0 }],
      ],
    },
  ];
  return describeList({
    kind: 'choice_groups',
    groups: () => form,
    alongside: choicesOfGroup(menu),
    deleting: { warning: t('menu.choicesGoToo') },
    summarise(group) {
      const choices = menu.choices
        .filter(({ group_id }) => group_id === group.id)
        .map(
          (choice) =>
            inLanguage(language, choice, 'name') + (choice.price_cents ? ` +${format.money(choice.price_cents)}` : ''),
        );
      const reach = [...labelsOf(categories, group.categories), ...labelsOf(items, group.drink_ids)];
      return {
        name: inLanguage(language, group, 'name'),
        detail: [ruleInWords(words, group.is_required, group.max_choices), choices.join(', '), reach.join(', ')]
          .filter(Boolean)
          .join(' · '),
        warning: reach.length === 0 ? t('menu.offeredNowhere') : undefined,
      };
    },
  });
}
