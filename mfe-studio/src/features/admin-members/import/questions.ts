import type { Reply } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import { bare } from '@pulso/shared/sheets';
import { fullName, nameKey } from './cells';
import { passMark } from './passes';
import { distinct, groupBy, type Person } from './people';
import { isUnder } from './read-row';

const MOST_LOOKALIKES = 5;
const YOUNGEST_ACCOUNT = 13;

/** What the database has of someone in the file. */
export type Match = Reply<'preview_member_import'>[number];
export type Stored = NonNullable<Match['member']>;
export type Matches = Map<number, Match>;

/** Somebody else in the file, or a stored member, with whom a person shares something. */
export interface Lookalike {
  name: string;
  /** The address or phone. Nothing, if it is only the name. */
  shared?: string;
  person?: Person;
  stored?: Stored;
}

export interface Choice {
  value: string;
  kind: 'separate' | 'skip' | 'same' | 'child';
  other?: Lookalike;
}

export interface Question {
  lookalikes: Lookalike[];
  choices: Choice[];
  answer: Choice;
  /** The manager picked "separate", and did not just leave it. */
  isToldApart: boolean;
}

const separate: Choice = { value: 'separate', kind: 'separate' };
const skip: Choice = { value: 'skip', kind: 'skip' };

export const needsGuardian = ({ birthday, entries }: Person, today: Day): boolean =>
  isUnder(YOUNGEST_ACCOUNT, birthday, today) || entries.some(({ guardian }) => guardian);

function lookalikeFinder(people: Person[], matches: Matches): (person: Person) => Lookalike[] {
  const byContact = groupBy(people, ({ guardian, contacts }) => (guardian ? [] : contacts));
  const byName = groupBy(people, (person) => [nameKey(person)]);
  const some = (others: Person[] = []): Person[] => others.slice(0, MOST_LOOKALIKES + 1);
  return (person) => {
    const sharedWith = (contacts: (string | null)[]) => person.contacts.find((contact) => contacts.includes(contact));
    const others = distinct([
      ...(person.guardian ? [] : person.contacts.flatMap((contact) => some(byContact.get(contact)))),
      ...(person.contacts.length > 0 || person.guardian ? [] : some(byName.get(nameKey(person)))),
    ]).filter((other) => other !== person && other.guardian !== person);
    const listed = distinct([...others, person.guardian]).map(({ id }) => matches.get(id)?.member?.id);
    const stored = matches.get(person.id)?.lookalikes.filter(({ id }) => !listed.includes(id)) ?? [];
    return [
      ...stored.map((each) => ({ name: each.name, shared: sharedWith([each.email, each.phone]), stored: each })),
      ...others.map((other) => ({ name: fullName(other), shared: sharedWith(other.contacts), person: other })),
    ].slice(0, MOST_LOOKALIKES);
  };
}

function choicesFor(person: Person, lookalikes: Lookalike[]): Choice[] {
  const links = lookalikes.flatMap((other) => {
    const isChild = other.stored?.isChild ?? other.person?.guardian;
    if (other.stored?.isUnproven || (person.isGuardian && isChild)) return [];
    const mayBeChild = other.shared && !person.guardian && !person.isGuardian && !isChild;
    const kinds = mayBeChild ? (['child', 'same'] as const) : (['same'] as const);
    return kinds.map((kind) => ({ value: `${kind} ${other.stored?.id ?? other.person?.id}`, kind, other }));
  });
  return [separate, ...links, ...(person.isGuardian ? [] : [skip])];
}

/** Two records can be merged later, and one cannot be split. So people of different names are never taken for one. */
function likelyAnswer(person: Person, lookalikes: Lookalike[], choices: Choice[], today: Day): Choice {
  const guardian = choices.find(
    ({ kind, other }) => kind === 'child' && !(other?.person && needsGuardian(other.person, today)),
  );
  if (guardian && needsGuardian(person, today)) return guardian;
  const [namesake, rival] = lookalikes;
  if (!namesake) return person.lastName ? separate : skip;
  const holdsTheirPass = person.entries.some(({ pass }) => pass && namesake.stored?.passMarks.includes(passMark(pass)));
  const isSame = !rival && !namesake.shared && (person.contacts.length === 0 || holdsTheirPass);
  return (isSame && choices.find(({ kind }) => kind === 'same')) || separate;
}

/** What must be decided about those who are not yet members, by their id, with the answer given or the likely one. */
export function questionsAbout(
  people: Person[],
  matches: Matches,
  answers: Record<number, string>,
  today: Day,
): Map<number, Question> {
  const lookalikesOf = lookalikeFinder(people, matches);
  const asked = new Map<number, Question>();
  for (const person of people) {
    if (matches.get(person.id)?.member) continue;
    const lookalikes = lookalikesOf(person);
    if (lookalikes.length === 0 && !person.entries.every(({ isLone }) => isLone)) continue;
    const choices = choicesFor(person, lookalikes);
    const picked = choices.find(({ value }) => value === answers[person.id]);
    const answer = picked ?? likelyAnswer(person, lookalikes, choices, today);
    asked.set(person.id, { lookalikes, choices, answer, isToldApart: picked === separate });
  }

  // A choice rests on someone who keeps a record of their own, so two people can never point at each other.
  function isOpen({ kind, other }: Choice, askedOf: number): boolean {
    const theirs = other?.person && asked.get(other.person.id)?.answer;
    if (!theirs) return true;
    if (theirs.kind === 'child') return kind === 'same' && theirs.other?.person?.id !== askedOf;
    return theirs.kind !== 'skip' && !theirs.other?.person;
  }
  return new Map(
    [...asked].map(([id, { lookalikes, choices, answer, isToldApart }]) => [
      id,
      {
        lookalikes,
        isToldApart,
        choices: choices.filter((choice) => isOpen(choice, id)),
        answer: isOpen(answer, id) ? answer : separate,
      },
    ]),
  );
}

const firstWord = (name: string): string => bare(name.split(' ')[0] ?? '');

/** Those whom the person could have been, and is not. Unless the manager said so, one of the same first name still may be. */
export function toldApartFrom(person: Person, question?: Question): Lookalike[] {
  if (question?.answer.kind !== 'separate') return [];
  return question.choices
    .flatMap(({ kind, other }) => (kind === 'same' && other ? other : []))
    .filter(({ name }) => question.isToldApart || firstWord(name) !== firstWord(fullName(person)));
}
