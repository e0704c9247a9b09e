import { useItems } from '../../../api';
import type { Menu } from './shared-fields';

/** The menu's tables, each empty until it is read, and the read to wait for while there is one. */
export function useMenu() {
  const categories = useItems('menu_categories');
  const items = useItems('drinks');
  const groups = useItems('choice_groups');
  const choices = useItems('drink_options');
  const menu: Menu = {
    categories: categories.data ?? [],
    items: items.data ?? [],
    groups: groups.data ?? [],
    choices: choices.data ?? [],
  };
  return { menu, awaited: [categories, items, groups, choices].find(({ data }) => !data) };
}
