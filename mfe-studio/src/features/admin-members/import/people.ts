import { nameKey } from './cells';
import type { Details, Entry, Fault } from './read-row';

/** Their passes, notes and ways to reach them must fit one call. */
const MOST_ITEMS = 200;

/** Someone in the file, with all of their rows. */
export interface Person extends Details {
  /** Their first row's number. A guardian with no row has its negative. */
  id: number;
  entries: Entry[];
  /** Addresses and phones that reach them, their guardian's included. */
  contacts: string[];
  guardian?: Person;
  /** Named in a child's row. */
  isGuardian?: boolean;
  faults: Fault[];
}

export const distinct = <Item>(items: (Item | undefined)[]): Item[] =>
  [...new Set(items)].filter((item) => item !== undefined);

export function groupBy<Item, Key>(items: Item[], keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of keysOf(item)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(item);
    }
  return groups;
}

export const ownContacts = (details?: Details): string[] => distinct([details?.email, details?.phone]);
const contactsOf = (entry: Entry): string[] => distinct([...ownContacts(entry), ...ownContacts(entry.guardian)]);
export const birthYear = ({ birthday }: Details): number | undefined =>
  birthday ? Number(birthday.slice(0, 4)) : undefined;

/**
 * A name with each way to reach it. Rows that share a mark are one person, in this file or a later one. The database
 * keeps their digests, so a change here makes imported members strangers.
 */
export function marksOf(entry: Entry): string[] {
  const guardianName = entry.guardian ? nameKey(entry.guardian) : '';
  const name = nameKey(entry) + (guardianName && guardianName === nameKey(entry) ? ' (child)' : '');
  const contacts = contactsOf(entry);
  return (contacts.length > 0 ? contacts : [guardianName]).map((contact) => `${name}|${contact}`);
}

/** Entries that are joined by a mark, directly or through another. */
function linked(entries: Entry[]): Entry[][] {
  const byMark = groupBy(entries, marksOf);
  const placed = new Set<Entry>();
  return entries.flatMap((first) => {
    if (placed.has(first)) return [];
    const group = new Set([first]);
    for (const entry of group) {
      placed.add(entry);
      for (const mark of marksOf(entry)) {
        for (const other of byMark.get(mark) ?? []) group.add(other);
        byMark.delete(mark);
      }
    }
    return [[...group].sort((a, b) => Math.abs(a.row) - Math.abs(b.row))];
  });
}

/** The first row to give a detail decides it. */
export function detailsOf(sources: Details[]): Details {
  const first = <Key extends keyof Details>(key: Key) => sources.find((source) => source[key])?.[key];
  return {
    firstName: sources[0]?.firstName ?? '',
    lastName: sources[0]?.lastName ?? '',
    email: first('email'),
    phone: first('phone'),
    birthday: first('birthday'),
    language: first('language'),
  };
}

/** The rows' notes, and the addresses and phones that a member has no field for. */
export function notesOf(entries: Entry[]): string[] {
  const kept = ownContacts(detailsOf(entries));
  const others = entries.flatMap(ownContacts).filter((contact) => !kept.includes(contact));
  return distinct([...entries.flatMap(({ notes }) => notes), ...others]);
}

function personOf(entries: Entry[], fault?: Fault['code']): Person {
  const id = entries[0]?.row ?? 0;
  const contacts = distinct(entries.flatMap(contactsOf));
  const items = contacts.length + notesOf(entries).length + entries.filter(({ pass }) => pass).length;
  const code = items > MOST_ITEMS ? 'tooManyRows' : fault;
  const faults = [...entries.flatMap((entry) => entry.faults), ...(code ? [{ row: id, code }] : [])];
  return { ...detailsOf(entries), id, entries, contacts, faults };
}

/** A parent and a child may share a name and an address. Their years of birth tell them apart. */
function peopleOf(entries: Entry[]): Person[] {
  return linked(entries).flatMap((group) => {
    if (distinct(group.map(birthYear)).length < 2) return personOf(group);
    const byYear = groupBy(group, (entry) => [birthYear(entry)]);
    return [...byYear].map(([year, rows]) => personOf(rows, year ? undefined : 'whichNamesake'));
  });
}

const guardianNamedBy = ({ entries }: Person): Details | undefined => entries.find((entry) => entry.guardian)?.guardian;

/** Links each child to their guardian's own rows. Gives the guardians who have none. */
function linkGuardians(people: Person[]): Person[] {
  const adults = groupBy(
    people.filter((person) => !guardianNamedBy(person)),
    (person) => [nameKey(person), ...person.contacts],
  );
  const unlisted = new Map<Entry, Person>();
  for (const child of people) {
    const named = guardianNamedBy(child);
    if (!named) continue;
    const name = nameKey(named);
    const contacts = ownContacts(named);
    const namesakes = name ? (adults.get(name) ?? []) : contacts.flatMap((contact) => adults.get(contact) ?? []);
    const sharing = namesakes.find((adult) => adult.contacts.some((contact) => child.contacts.includes(contact)));
    const possible = namesakes.filter((adult) => contacts.length === 0 || adult.contacts.length === 0);
    if (sharing || possible.length === 1) child.guardian = sharing ?? possible[0];
    else if (possible.length > 1) child.faults.push({ row: child.id, code: 'whichGuardian' });
    else if (name) {
      // A child's row usually holds the guardian's address and phone.
      const { email, phone } = contacts.length > 0 ? named : child;
      unlisted.set({ ...named, email, phone, language: child.language, row: -child.id, notes: [], faults: [] }, child);
    } else Object.assign(child, { email: child.email ?? named.email, phone: child.phone ?? named.phone });
  }
  const added = peopleOf([...unlisted.keys()]);
  for (const guardian of added)
    for (const child of distinct(guardian.entries.map((entry) => unlisted.get(entry)))) child.guardian = guardian;
  for (const { guardian } of people) if (guardian) guardian.isGuardian = true;
  return added;
}

/** Everyone whom the rows name, in the file's order. */
export function peopleIn(entries: Entry[]): Person[] {
  const nameless = entries.filter((entry) => !nameKey(entry)).map((entry) => personOf([entry]));
  const people = peopleOf(entries.filter(nameKey));
  return [...linkGuardians(people), ...people, ...nameless].sort((a, b) => Math.abs(a.id) - Math.abs(b.id));
}
