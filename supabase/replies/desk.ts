import * as v from 'valibot';
import { day, flag, id, inBoth, language, listOf, text, whole } from './parts';
import { pass, passType } from './passes';
import { attendance, place, studioClass } from './studio';

const person = {
  id,
  name: text,
  /** Null for anyone but a child. */
  guardianName: v.nullable(text),
  phoneEnding: v.nullable(text),
};

export const desk = {
  desk_day: v.strictObject({
    day,
    isToday: flag,
    /** The owner's, with a language that they left blank as ''. Null while those that ship with the site stand. */
    waiverTerms: v.nullable(inBoth),
    classes: listOf({ ...studioClass, present: whole }),
  }),
  desk_roster: listOf({
    ...person,
    status: v.picklist(['booked', 'waiting']),
    attendance,
    isNew: flag,
    hasWaiver: flag,
    language: v.nullable(language),
    /** The one that paid for the seat. */
    pass: v.nullable(pass),
    owes: flag,
    /** Removing them would be a late cancellation, which spends the credit. */
    isLateToRemove: flag,
  }),
  desk_search: listOf(person),
  desk_lookalikes: listOf(person),
  desk_seat: place,
  desk_checkout: v.strictObject({
    /** The total has any tax in it. */
    offers: listOf({ ...passType.entries, totalCents: whole }),
    isDrawerOpen: flag,
    hasEmail: flag,
  }),
  desk_take_payment: v.strictObject({ id, number: whole, totalCents: whole, changeCents: v.nullable(whole) }),
};
