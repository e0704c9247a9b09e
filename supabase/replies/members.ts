import * as v from 'valibot';
import { day, flag, id, inBoth, language, listOf, moment, personName, text, whole } from './parts';
import { pass } from './passes';
import { attendance, bookingStatus, classFacts } from './studio';

const details = {
  firstName: text,
  lastName: text,
  email: text,
  phone: v.nullable(text),
  birthday: v.nullable(day),
  language: v.nullable(language),
  source: v.picklist(['account', 'import', 'desk', 'guardian']),
  joinedAt: moment,
};

const member = v.strictObject({
  ...details,
  id,
  name: text,
  /** `unproven` until a link mailed to the account's address has been followed. */
  account: v.picklist(['none', 'unproven', 'proven', 'deactivated', 'closed']),
  guardian: v.nullable(v.strictObject({ id, name: text })),
  visits: whole,
  lastVisitOn: v.nullable(day),
  credits: whole,
  /** When the first of those credits end. */
  creditsEndOn: v.nullable(day),
  unlimitedUntil: v.nullable(day),
  points: whole,
  hasWaiver: flag,
});

const holds = v.strictObject({ bookings: whole, passes: whole, purchases: whole, notes: whole, children: whole });
const memberWithHoldings = v.strictObject({ ...member.entries, holds });

/** A member's part of a data download. */
export const memberFile = {
  ...details,
  waiver: v.nullable(v.strictObject({ acceptedAt: moment, terms: v.nullable(inBoth), guardianName: v.nullable(text) })),
  passes: listOf({
    ...pass.entries,
    ledger: listOf({
      change: whole,
      reason: text,
      note: text,
      madeAt: moment,
      endsOn: v.nullable(day),
      class: v.nullable(v.strictObject(classFacts)),
    }),
  }),
  staffNotes: listOf({ note: text, writtenAt: moment }),
};

export const members = {
  list_members: v.strictObject({ total: whole, members: v.array(member) }),
  describe_members: v.array(member),
  member_record: v.nullable(
    v.strictObject({
      ...memberWithHoldings.entries,
      children: v.array(member),
      waiver: v.nullable(v.strictObject({ acceptedAt: moment, guardianName: v.nullable(text), takenBy: personName })),
      notes: listOf({ id, body: text, writtenBy: personName, writtenAt: moment }),
      duplicates: listOf({ ...member.entries, shared: v.array(v.picklist(['email', 'name', 'phone'])) }),
    }),
  ),
  member_visits: v.strictObject({
    total: whole,
    visits: listOf({ ...classFacts, status: bookingStatus, attendance, paidWith: v.nullable(inBoth) }),
  }),
  member_purchases: v.strictObject({
    total: whole,
    purchases: listOf({
      id,
      number: whole,
      madeAt: moment,
      totalCents: whole,
      refundedCents: whole,
      points: whole,
      lines: listOf({ name: inBoth, quantity: whole }),
    }),
  }),
  merge_preview: v.strictObject({
    kept: memberWithHoldings,
    dropped: memberWithHoldings,
    obstacle: v.nullable(
      v.picklist([
        'merge_two_accounts',
        'merge_guardian_and_child',
        'merge_too_young',
        'merge_child_and_parent',
        'merge_closed_account',
      ]),
    ),
    /** In how many classes both hold a place. */
    sharedClasses: whole,
  }),
};
