import type { PassOffer } from '@pulso/shared';

/** Nothing for a pass that is free, unlimited or for one class. */
export const centsPerClass = ({ priceCents, credits }: PassOffer): number | undefined =>
  priceCents > 0 && credits !== null && credits > 1 ? Math.round(priceCents / credits) : undefined;

const coverOf = ({ programs }: PassOffer): string => programs.map(({ slug }) => slug).join();

/** What a pack saves over the cheapest drop-ins for the same classes, or 0. */
export function centsSaved(pack: PassOffer, offers: PassOffer[]): number {
  const dropIns = offers.filter(
    (offer) => offer.kind === 'drop-in' && offer.isTaxed === pack.isTaxed && coverOf(offer) === coverOf(pack),
  );
  if (pack.kind !== 'pack' || dropIns.length === 0) return 0;
  return Math.max(0, Math.min(...dropIns.map(({ priceCents }) => priceCents)) * (pack.credits ?? 0) - pack.priceCents);
}
