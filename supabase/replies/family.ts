import * as v from 'valibot';
import { day, flag, id, listOf, text } from './parts';

/** On whatever belongs to one of the reader's children, and not to the reader. */
export const child = v.optional(v.strictObject({ id, name: text }));

export const family = {
  my_children: listOf({
    id,
    details: v.strictObject({ first_name: text, last_name: text, birthday: v.nullable(day) }),
    hasWaiver: flag,
  }),
};
