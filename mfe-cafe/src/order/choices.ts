import { groupsFor } from '@pulso/shared';
import type { Menu, MenuChoice, MenuGroup, MenuItem } from './menu';

/** The groups that an item is rung up with. No size of a T-shirt is the usual one, so goods' sizes have no default. */
export function groupsToAsk(item: MenuItem, { groups, categories }: Menu): MenuGroup[] {
  const isGoods = categories.some(({ slug, kind }) => slug === item.category && kind === 'goods');
  return groupsFor(item, groups).map((group) =>
    isGoods && group.id === `size:${item.slug}` && group.choices.length > 1
      ? { ...group, choices: group.choices.map((choice) => ({ ...choice, isDefault: false })) }
      : group,
  );
}

export const takenFrom = ({ choices }: MenuGroup, chosen: MenuChoice[]): MenuChoice[] =>
  choices.filter((choice) => chosen.some(({ slug }) => slug === choice.slug));

export const defaultsOf = (groups: MenuGroup[]): MenuChoice[] =>
  groups.flatMap(({ choices, max }) => choices.filter(({ isDefault }) => isDefault).slice(0, max ?? undefined));

export const isUnanswered = (group: MenuGroup, chosen: MenuChoice[]): boolean =>
  group.isRequired && takenFrom(group, chosen).length === 0;

export const isOverfull = (group: MenuGroup, chosen: MenuChoice[]): boolean =>
  takenFrom(group, chosen).length > (group.max ?? Infinity);

/** A saved line may be older than one of its groups. A required one then takes its default, if that costs nothing. */
export function savedChoices(groups: MenuGroup[], slugs: string[]): MenuChoice[] {
  return groups.flatMap(({ choices, isRequired }) => {
    const saved = choices.filter(({ slug }) => slugs.includes(slug));
    if (saved.length > 0 || !isRequired) return saved;
    return choices.filter(({ isDefault, priceCents }) => isDefault && priceCents === 0).slice(0, 1);
  });
}

/** What a tap on a choice leaves chosen. In a group of one it replaces the other, and a required group keeps its last. */
export function afterTap(group: MenuGroup, chosen: MenuChoice[], tapped: MenuChoice): MenuChoice[] {
  const taken = takenFrom(group, chosen);
  const without = (dropped: MenuChoice[]) => chosen.filter(({ slug }) => !dropped.some((each) => each.slug === slug));
  if (taken.length === 1 && taken.includes(tapped)) return group.isRequired ? chosen : without(taken);
  if (group.max === 1) return [...without(taken), tapped];
  return taken.includes(tapped) ? without([tapped]) : [...chosen, tapped];
}
