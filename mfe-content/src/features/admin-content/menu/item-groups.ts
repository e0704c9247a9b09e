import type { Row } from '@pulso/backend/database';
import type { Draft } from '../../../editing/draft';
import type { FieldGroup } from '../../../editing/fields';
import { editOf, type Item } from '../../../kinds';
import type { Alongside } from '../../../lists/list';
import type { Words } from '../../../words';
import { namedOptions, ticksField, type Menu } from './shared-fields';

type Group = Row<'choice_groups'>;

/** The groups of choices that an item offers. Each group keeps the list of its items, so these ticks are saved there. */
export const groupsOfItem = ({ groups }: Menu): Alongside => ({
  kind: 'choice_groups',
  rows: groups,
  name: 'group_ids',
  holds: (row) => 'drink_ids' in row,
  valueFor: (item, rows) => (rows as Group[]).filter(({ drink_ids }) => drink_ids.includes(item)).map(({ id }) => id),
  stepsFor: (item, rows, ticked) =>
    (rows as Group[]).flatMap((group) => {
      const isTicked = (ticked as string[]).includes(group.id);
      if (isTicked === group.drink_ids.includes(item)) return [];
      const drink_ids = isTicked ? [...group.drink_ids, item] : group.drink_ids.filter((id) => id !== item);
      return { kind: 'choice_groups', ...editOf('choice_groups', group as Item, { drink_ids }) };
    }),
});

export function groupFields(words: Words, { groups }: Menu): FieldGroup {
  const { t } = words;
  const ofCategory = ({ category = '' }: Draft): string[] =>
    groups.filter(({ categories }) => categories.includes(category)).map(({ id }) => id);
  const ticked = ticksField('group_ids', t('menu.groupsOffered'), namedOptions(words, groups, 'id'), ofCategory);
  const note = (draft: Draft) => (ofCategory(draft).length > 0 ? t('menu.fromCategory') : undefined);
  return { rows: [[{ ...ticked, note, isAsked: () => groups.length > 0 }]] };
}
