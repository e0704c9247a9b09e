import * as v from 'valibot';
import type { Enum } from '../database';

export const id = v.pipe(v.string(), v.uuid());
export const text = v.string();
export const flag = v.boolean();
export const whole = v.pipe(v.number(), v.integer());
/** `YYYY-MM-DD` in the business's time zone. */
export const day = v.pipe(v.string(), v.isoDate());
export const moment = v.pipe(v.string(), v.isoTimestamp());
/** `HH:MM` in the business's time zone. */
export const clockTime = v.pipe(v.string(), v.isoTime());

export const language = v.picklist(['en', 'es']);
export const inBoth = v.strictObject({ en: text, es: text });

/** Null for someone whose account was purged, and where nobody has acted. */
export const personName = v.nullable(text);

export const listOf = <const Entries extends v.ObjectEntries>(entries: Entries) => v.array(v.strictObject(entries));

/** A picklist that stops compiling when the database's enum gains or loses a value. */
export const everyOf =
  <All extends string>() =>
  <const Listed extends readonly All[]>(values: Listed & ([All] extends [Listed[number]] ? unknown : never)) =>
    v.picklist<Listed>(values);

export const role = everyOf<Enum<'app_role'>>()(['customer', 'barista', 'coach', 'manager', 'admin']);
export const staffRole = everyOf<Exclude<Enum<'app_role'>, 'customer'>>()(['barista', 'coach', 'manager', 'admin']);
/** A program's key. */
export const program = text;

/** What `private.published_address` gives a page. */
export const addressed = { path: text, otherPaths: v.array(text) };
