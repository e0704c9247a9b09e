import { birthYear, distinct, groupBy, marksOf, notesOf, ownContacts, type Person } from './people';
import { isChange, isInvitable, type Step } from './plan';
import { toldApartFrom, type Lookalike } from './questions';
import type { Details } from './read-row';

/** People, marks, passes and notes in one call. The database takes a few times as many. */
const BATCH_ITEMS = 500;

/** All that the database finds a person by. */
function identityOf(people: Person[], { firstName, lastName }: Details) {
  return {
    firstName,
    lastName,
    isChild: people.some(({ guardian }) => guardian),
    contacts: distinct(people.flatMap(({ contacts }) => contacts)),
    marks: people.flatMap((person) =>
      distinct(person.entries.flatMap(marksOf)).map((mark) => ({ mark, year: birthYear(person) ?? null })),
    ),
  };
}

export const lookupOf = (person: Person) => ({ ...identityOf([person], person), notes: notesOf(person.entries) });

/** Where several records become one, the addresses and phones that it has no field for are kept as notes. */
function notesFor(step: Step): string[] {
  const { people, details, member } = step;
  const kept = [member?.email || details.email, member?.phone ?? details.phone];
  const others = isChange(step) ? people.flatMap(ownContacts).filter((contact) => !kept.includes(contact)) : [];
  return distinct([...people.flatMap(({ entries }) => notesOf(entries)), ...others]);
}

function requestOf(step: Step, invites: boolean, others: Pick<Lookalike, 'person' | 'stored'>[]) {
  const { people, details, member, guardian, addedPasses } = step;
  const identity = identityOf(people, details);
  const parent = guardian?.person;
  const parentContacts = parent ? ownContacts(parent) : [guardian?.stored?.email, guardian?.stored?.phone];
  const own = (contact?: string) => (parentContacts.includes(contact) ? undefined : contact);
  const { email, phone, birthday, language } = details;
  return {
    ...identity,
    memberId: member?.id,
    details: { email: own(email), phone: own(phone), birthday, language },
    guardian: parent
      ? identityOf([parent], parent)
      : guardian && { memberId: guardian.stored?.id, contacts: identity.contacts },
    passes: addedPasses.map(({ name, credits, endsOn, mark, copy }) => ({ name, credits, endsOn, mark, copy })),
    notes: notesFor(step),
    apartFrom: others.map(({ person, stored }) => (person ? identityOf([person], person) : { memberId: stored?.id })),
    invites,
  };
}

export type Request = ReturnType<typeof requestOf>;

/** Guardians come before their children. Those who gain nothing go too, so that their rows are known the next time. */
export function requestsFor(steps: Step[], invites: boolean): Request[] {
  const turnOf = ({ guardian, person }: Step): number => Number(Boolean(guardian)) + Number(Boolean(person.guardian));
  const othersOf = ({ person, question }: Step): Lookalike[] => toldApartFrom(person, question);
  // A pair is stored with whichever of the two comes second, and the manager may have answered for either.
  const toldBy = groupBy(
    steps.filter(({ question }) => question?.isToldApart),
    (step) => othersOf(step).map(({ person }) => person),
  );
  return steps
    .filter((step) => isChange(step) || step.outcome === 'unchanged')
    .sort((a, b) => turnOf(a) - turnOf(b))
    .map((step) =>
      requestOf(step, invites && isInvitable(step), [...othersOf(step), ...(toldBy.get(step.person) ?? [])]),
    );
}

export function inBatches<
  Item extends { marks: unknown[]; notes: unknown[]; passes?: unknown[]; apartFrom?: unknown[] },
>(items: Item[]): Item[][] {
  const batches: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const size = 1 + item.marks.length + item.notes.length + (item.passes?.length ?? 0) + (item.apartFrom?.length ?? 0);
    if (size > room) {
      batches.push([]);
      room = BATCH_ITEMS;
    }
    batches.at(-1)?.push(item);
    room -= size;
  }
  return batches;
}

/** Everyone who can be imported as the file stands, or by overlooking a cell. */
export const worthLookingUp = (people: Person[]): Person[] =>
  people.filter(({ faults }) => faults.every(({ isMinor }) => isMinor));
