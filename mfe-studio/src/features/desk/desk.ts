import type { Reply } from '@pulso/shared';

export type DeskDay = Reply<'desk_day'>;
export type DeskClass = DeskDay['classes'][number];
/** Someone who was found, whether or not they are on a roster. */
export type Person = Reply<'desk_search'>[number];
export type Attendee = Reply<'desk_roster'>[number];
export type Checkout = Reply<'desk_checkout'>;
export type Offer = Checkout['offers'][number];
export type Sale = Reply<'desk_take_payment'>;

export const hasStarted = ({ startsAt }: DeskClass, now: number): boolean => Date.parse(startsAt) <= now;
export const hasEnded = ({ endsAt }: DeskClass, now: number): boolean => Date.parse(endsAt) <= now;

/** The class that is on or next, or the day's last once all are over. */
export function classAtHand(classes: DeskClass[], now: number): DeskClass | undefined {
  const held = classes.filter(({ isCancelled }) => !isCancelled);
  return held.find((each) => !hasEnded(each, now)) ?? held.at(-1) ?? classes[0];
}

/** What someone is likely to hand over, in dollars: the next round sum in each large bill. */
export function roundSums(totalCents: number): number[] {
  const sums = [20, 50, 100].map((bill) => Math.ceil(totalCents / (bill * 100)) * bill);
  return [...new Set(sums)].filter((dollars) => dollars * 100 > totalCents).sort((one, other) => one - other);
}

const folded = (words: string): string => words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const isNamed = ({ name }: Person, words: string): boolean =>
  words.split(/\s+/).every((word) => folded(name).includes(folded(word)));
