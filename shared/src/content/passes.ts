/** A class pass that is on sale. */
export interface PassOffer {
  id: string;
  kind: 'drop-in' | 'pack' | 'month' | 'intro';
  name: string;
  description: string;
  priceCents: number;
  isTaxed: boolean;
  /** Null for any number of classes. */
  credits: number | null;
  /** Counted from the day of the sale. Null for a pass that never ends, and for a month. */
  validDays: number | null;
  /** Empty for every program. */
  programs: { slug: string; name: string }[];
}

export interface ChallengeTerms {
  /** Null while joining is free. */
  priceCents: number | null;
  isTaxed: boolean;
  /** Everyone's first day, and the last on which to join them. Null while each member chooses their own. */
  startsOn: string | null;
  joinBy: string | null;
}

export interface PassesContent {
  /** Empty while an outside provider takes bookings. */
  passes: PassOffer[];
  challenge: ChallengeTerms;
}

/** What stands for them in content that was stored before there were passes. */
export const noPasses: PassesContent = {
  passes: [],
  challenge: { priceCents: null, isTaxed: false, startsOn: null, joinBy: null },
};
