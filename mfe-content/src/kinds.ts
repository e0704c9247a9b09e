import type { Enum } from '@pulso/backend/database';

export type Kind = Enum<'content_kind'>;

/** Some of a row's columns. */
export type Values = Record<string, unknown>;
export type Item = Values & { version: number; is_sample?: boolean };

export type Edit = {
  key: string;
  /** The version that the editor saw, or null for a new row. */
  version: number | null;
  values: Values;
};

/** A step of `save_menu`. */
export type MenuStep = { kind: Kind } & (Edit | { key: string; version: number; delete: true } | { order: string[] });

export const keyColumns = {
  business: 'only_row',
  business_rules: 'only_row',
  booking_provider: 'only_row',
  opening_hours: 'weekday',
  holiday_hours: 'day',
  drinks: 'id',
  drink_options: 'slug',
  coaches: 'id',
  testimonials: 'id',
  impact_figures: 'id',
  page_wording: 'message',
  menu_categories: 'slug',
  choice_groups: 'id',
  programs: 'slug',
  brand: 'only_row',
  page_layouts: 'page',
  pages: 'id',
  pass_types: 'id',
} as const satisfies Record<Kind, string>;

export const keyOf = (kind: Kind, item: Values): string => String(item[keyColumns[kind]]);

export const isOrdered = (kind: Kind): boolean => ['id', 'slug'].includes(keyColumns[kind]);

export const editOf = (kind: Kind, item: Item, values: Values): Edit => ({
  key: keyOf(kind, item),
  version: item.version,
  values,
});
