import { groupsFor } from '@pulso/shared';
import type { Cart, CartLine, Discount } from './cart';
import type { Member, Menu, MenuGroup, MenuOption, Name } from './menu';

const refusals = {
  gone: 'off_the_menu',
  optionGone: 'off_the_menu',
  soldOut: 'sold_out',
  choiceRequired: 'choice_required',
  tooManyChoices: 'too_many_choices',
} as const;

export interface QuotedLine extends CartLine {
  name: Name;
  offered: MenuOption[];
  chosen: MenuOption[];
  cents: number;
  isTaxed: boolean;
  problem?: keyof typeof refusals;
}

export interface Quote {
  lines: QuotedLine[];
  drinkCount: number;
  subtotalCents: number;
  discountCents: number;
  rewardCents: number;
  untaxedCents: number;
  taxRatePpm: number;
  taxCents: number;
  /** Before any tip. */
  dueCents: number;
  /** Why the database would refuse this cart. */
  refusal?: (typeof refusals)[keyof typeof refusals] | 'discount_too_large' | 'member_gone' | 'not_enough_points';
}

/** In whole numbers, with half a cent rounded up, as the database does it. */
const partOf = (cents: number, parts: number, whole: number): number => Math.floor((cents * parts + whole / 2) / whole);

export const percentOf = (cents: number, percent: number): number => partOf(cents, percent, 100);

export const discountOn = (subtotalCents: number, { kind, value }: Omit<Discount, 'reason'>): number =>
  kind === 'percent' ? percentOf(subtotalCents, value) : value;

const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** A default that costs nothing may be left out, as it is in a cart that an earlier release saved. */
function brokenRule({ isRequired, max, choices }: MenuGroup, slugs: string[]): QuotedLine['problem'] {
  const taken = choices.filter(({ slug }) => slugs.includes(slug)).length;
  if (taken > (max ?? taken)) return 'tooManyChoices';
  const isImplied = choices.some(({ isDefault, priceCents }) => isDefault && priceCents === 0);
  return isRequired && taken === 0 && !isImplied ? 'choiceRequired' : undefined;
}

function quoteLine(line: CartLine, menu: Menu): QuotedLine {
  const drink = menu.drinks.find(({ id }) => id === line.drinkId);
  if (!drink) return { ...line, offered: [], chosen: [], cents: 0, isTaxed: false, problem: 'gone' };
  const groups = groupsFor(drink, menu.groups);
  const offered = groups.flatMap(({ choices }) => choices);
  const chosen = offered.filter(({ slug }) => line.options.includes(slug));
  const cents = sum([drink, ...chosen].map(({ priceCents }) => priceCents)) * line.quantity;
  const quoted = { ...line, name: drink.name, offered, chosen, cents, isTaxed: drink.isTaxed };
  if (drink.isSoldOut) return { ...quoted, problem: 'soldOut' };
  if (chosen.length < line.options.length) return { ...quoted, problem: 'optionGone' };
  return { ...quoted, problem: groups.map((group) => brokenRule(group, line.options)).find(Boolean) };
}

/**
 * What the screen shows. The database prices the cart again, and charges only if it comes to the same total.
 * `member` is null when their account is gone, and undefined while it is not known.
 */
export function quoteCart(cart: Cart, menu: Menu, member?: Member | null): Quote {
  const { rules } = menu;
  const lines = cart.lines.map((line) => quoteLine(line, menu));
  const subtotalCents = sum(lines.map(({ cents }) => cents));
  const askedOff = cart.discount ? discountOn(subtotalCents, cart.discount) : 0;
  const discountCents = Math.min(askedOff, subtotalCents);
  const rewardCents = cart.redeemsReward ? Math.min(rules.rewardCents, subtotalCents - discountCents) : 0;
  const netCents = subtotalCents - discountCents - rewardCents;
  const taxedSubtotal = sum(lines.filter(({ isTaxed }) => isTaxed).map(({ cents }) => cents));
  const taxableCents = subtotalCents && Math.floor((netCents * taxedSubtotal) / subtotalCents);
  const taxCents = partOf(taxableCents, rules.taxRatePpm, 1_000_000);

  function refusal(): Quote['refusal'] {
    const problem = lines.find((line) => line.problem)?.problem;
    if (problem) return refusals[problem];
    if (member === null) return 'member_gone';
    if (askedOff > percentOf(subtotalCents, rules.discountLimitPercent)) return 'discount_too_large';
    if (cart.redeemsReward && member && member.points < rules.rewardPoints) return 'not_enough_points';
    return undefined;
  }

  return {
    lines,
    drinkCount: sum(lines.map(({ quantity }) => quantity)),
    subtotalCents,
    discountCents,
    rewardCents,
    untaxedCents: netCents - taxableCents,
    taxRatePpm: rules.taxRatePpm,
    taxCents,
    dueCents: netCents + taxCents,
    refusal: refusal(),
  };
}
