import * as v from 'valibot';
import { day, flag, id, listOf, text, whole } from './parts';

/** One member's 21 days. Entries and photos are oldest first. */
const round = {
  id,
  startsOn: day,
  goal: text,
  unit: v.picklist(['lb', 'kg']),
  sharesWeight: flag,
  sharesPhotos: flag,
  entries: listOf({ day, workout: flag, nutrition: flag, water: flag, note: text, grams: v.nullable(whole) }),
  photos: listOf({ id, day, path: text }),
};

/** Newest first. */
export const ownRounds = listOf({
  ...round,
  /** The id is null once that person has no coach profile. */
  coach: v.nullable(v.strictObject({ id: v.nullable(id), name: text })),
});

/** The price is null while joining is free, and the days while each member chooses their own start. */
export const challengeTerms = v.strictObject({
  priceCents: v.nullable(whole),
  isTaxed: flag,
  startsOn: v.nullable(day),
  joinBy: v.nullable(day),
});

export const challenge = {
  my_challenges: v.strictObject({
    today: day,
    rounds: ownRounds,
    terms: challengeTerms,
    /** Whether they hold an entry that is paid for and not yet used. */
    hasEntry: flag,
    paidRounds: v.array(id),
  }),
  challenge_coaches: listOf({ id, name: text }),
  shared_challenges: v.strictObject({ today: day, total: whole, rounds: listOf({ ...round, member: text }) }),
};
