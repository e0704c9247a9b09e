import { sql } from '../support';
import { everyone, managers, NO_SUCH_ID } from './callers';

const firstOf = (table, column) => async () => (await sql(`select ${column} from public.${table} limit 1`))[0];
const made = (statement) => async () => (await sql(statement))[0];

export const tables = {
  business: { row: firstOf('business', 'only_row'), read: managers },
  business_rules: { row: firstOf('business_rules', 'only_row'), read: managers },
  booking_provider: { row: firstOf('booking_provider', 'only_row'), read: managers },
  opening_hours: { row: firstOf('opening_hours', 'weekday'), read: managers },
  holiday_hours: {
    row: made("insert into public.holiday_hours (day) values ('2001-01-01') returning day"),
    read: managers,
  },
  drinks: { row: firstOf('drinks', 'id'), values: { price_cents: 1 }, read: managers },
  drink_options: { row: firstOf('drink_options', 'slug'), values: { price_cents: 1 }, read: managers },
  menu_categories: { row: firstOf('menu_categories', 'slug'), read: managers },
  choice_groups: { row: firstOf('choice_groups', 'id'), read: managers },
  programs: { row: firstOf('programs', 'slug'), read: managers },
  brand: { row: firstOf('brand', 'only_row'), read: managers },
  page_layouts: {
    row: made("insert into public.page_layouts (page) values ('/access') returning page"),
    read: managers,
  },
  coaches: { row: firstOf('coaches', 'id'), read: managers },
  testimonials: {
    row: made("insert into public.testimonials (author, quote_en, is_hidden) values ('A', 'B', true) returning id"),
    read: managers,
  },
  impact_figures: { row: firstOf('impact_figures', 'id'), read: managers },
  page_wording: {
    row: made("insert into public.page_wording (message) values ('access:test') returning message"),
    values: { text_en: 'Changed' },
    read: managers,
  },
  picture_slots: { row: firstOf('picture_slots', 'slot'), read: managers },
};

export const functions = {
  api_functions: { allowed: everyone },
  content_revision: { allowed: everyone },
  published_content: { allowed: everyone },
  save_content: { allowed: managers, args: { kind: 'drinks', edits: [] } },
  delete_content: { allowed: managers, args: { kind: 'drinks', item: NO_SUCH_ID, seen_version: 1 } },
  move_content: {
    allowed: managers,
    args: { kind: 'drinks', item: NO_SUCH_ID, neighbour: NO_SUCH_ID, goes_after: true },
  },
  rebuild_outlook: { allowed: managers },
  launch_status: { allowed: managers },
  confirm_launch_review: { allowed: managers, args: { subject: 'waiver', is_confirmed: false } },
};
