import type { Cart, CartLine } from './cart';
import type { Member, PassType } from './menu';

export interface Holder {
  id: string;
  name: string;
}

/** Whom a pass can be for. The challenge is for adults. */
export const holdersFor = ({ kind }: PassType, member: Member): Holder[] =>
  kind === 'challenge' ? [member] : [member, ...member.children];

export const holderOf = ({ holderId }: CartLine, pass: PassType, member: Member): Holder | undefined =>
  holdersFor(pass, member).find(({ id }) => id === (holderId ?? member.id));

/** Whether the line's holder has had its intro offer before, or has it higher up in this order. */
export function repeatsIntro(line: CartLine, { lines }: Cart, member: Member): boolean {
  const holderIdOf = ({ holderId }: CartLine): string => holderId ?? member.id;
  const above = lines
    .slice(0, lines.indexOf(line))
    .map((each) => ({ memberId: holderIdOf(each), passTypeId: each.drinkId }));
  return [...member.introsUsed, ...above].some(
    ({ memberId, passTypeId }) => memberId === holderIdOf(line) && passTypeId === line.drinkId,
  );
}
