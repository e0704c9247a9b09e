import type { Reply } from '@pulso/shared';

export type Name = MenuDrink['name'];
export type MenuDrink = Menu['drinks'][number];
export type MenuGroup = Menu['groups'][number];
export type MenuOption = MenuGroup['choices'][number];
export type TillRules = Menu['rules'];
export type Menu = Reply<'till_menu'>;
export type Member = NonNullable<Reply<'till_member'>>;
