import type { Day } from '@pulso/shared/format/calendar';
import { isDoubtful, planPasses, type PlannedPass } from './passes';
import { detailsOf, groupBy, type Person } from './people';
import { questionsAbout, type Lookalike, type Matches, type Question, type Stored } from './questions';
import type { Details, Fault } from './read-row';

export interface Answers {
  /** The value of each question's choice, by the person's id. */
  who: Record<number, string>;
  /** Whose doubtful passes are added too. */
  addsDoubtful: Record<number, boolean>;
  /** A row goes in without an address, phone, birthday or language that cannot be read. */
  overlooksMinor: boolean;
}

export const noAnswers: Answers = { who: {}, addsDoubtful: {}, overlooksMinor: false };

/** What the import does about one person. */
export interface Step {
  person: Person;
  outcome: 'new' | 'updated' | 'unchanged' | 'joined' | 'skipped' | 'faulty';
  /** They, and whoever else in the file is the same person. */
  people: Person[];
  details: Details;
  member?: Stored;
  guardian?: Pick<Lookalike, 'person' | 'stored'>;
  question?: Question;
  passes: PlannedPass[];
  addedPasses: PlannedPass[];
  /** What a stored member gains beside passes. */
  gains: (Stored['lacks'][number] | 'notes')[];
  faults: Fault[];
}

function faultsOf(person: Person, answers: Answers): Fault[] {
  const faults = person.faults.filter(({ isMinor }) => !(isMinor && answers.overlooksMinor));
  const waits = faults.length === 0 && person.guardian && faultsOf(person.guardian, answers).length > 0;
  return waits ? [{ row: person.id, code: 'guardianWaits' }] : faults;
}

function outcomeOf(member: Stored | undefined, changes: number): Step['outcome'] {
  if (!member) return 'new';
  return changes > 0 ? 'updated' : 'unchanged';
}

export function planImport(everyone: Person[], matches: Matches, answers: Answers, today: Day): Step[] {
  const isSound = (person: Person): boolean => faultsOf(person, answers).length === 0;
  const isStored = ({ id }: Person): boolean => Boolean(matches.get(id)?.member);
  // A guardian with no row comes in only with a child who does.
  const needed = new Set(
    everyone.filter((child) => isSound(child) && !isStored(child)).map(({ guardian }) => guardian),
  );
  const people = everyone.filter((person) => person.id > 0 || needed.has(person));
  const sound = people.filter(isSound);
  const questions = questionsAbout(sound, matches, answers.who, today);

  function chosen({ id }: Person, kind: 'same' | 'child'): Lookalike | undefined {
    const answer = questions.get(id)?.answer;
    return answer?.kind === kind ? answer.other : undefined;
  }
  const memberOf = (person: Person): Stored | undefined =>
    matches.get(person.id)?.member ?? chosen(person, 'same')?.stored;
  function recordOf(person: Person): string | number {
    const main = chosen(person, 'same')?.person ?? person;
    return memberOf(main)?.id ?? main.id;
  }
  const isJoining = (person: Person): number => Number(Boolean(chosen(person, 'same')?.person));
  const records = groupBy(
    sound.toSorted((a, b) => isJoining(a) - isJoining(b)),
    (person) => [recordOf(person)],
  );

  return people.map((person): Step => {
    const question = questions.get(person.id);
    const faults = faultsOf(person, answers);
    const idle = {
      person,
      people: [person],
      details: person,
      question,
      passes: [],
      addedPasses: [],
      gains: [],
      faults,
    };
    const same = records.get(recordOf(person)) ?? [];
    if (faults.length > 0) return { ...idle, outcome: 'faulty' };
    if (question?.answer.kind === 'skip') return { ...idle, outcome: 'skipped' };
    if (same[0] !== person) return { ...idle, outcome: 'joined' };

    const member = memberOf(person);
    const details = detailsOf(same);
    const passes = planPasses(
      same.flatMap(({ entries }) => entries),
      member,
    );
    const addedPasses = passes.filter((pass) =>
      isDoubtful(pass) ? answers.addsDoubtful[person.id] : pass.state === 'new',
    );
    const gains: Step['gains'] = member?.lacks.filter((detail) => details[detail]) ?? [];
    if (member && same.some((each) => memberOf(each)?.lacksNotes ?? each.entries.some(({ notes }) => notes[0])))
      gains.push('notes');
    const guardian = member ? undefined : (chosen(person, 'child') ?? (person.guardian && { person: person.guardian }));
    const outcome = outcomeOf(member, addedPasses.length + gains.length);
    return { ...idle, outcome, people: same, details, member, guardian, passes, addedPasses, gains };
  });
}

export const needsDecision = ({ question, passes }: Step): boolean => Boolean(question) || passes.some(isDoubtful);

export const isChange = ({ outcome }: Step): boolean => outcome === 'new' || outcome === 'updated';

export function isInvitable({ outcome, member, guardian, details, gains }: Step): boolean {
  if (outcome === 'new') return !guardian && Boolean(details.email);
  return Boolean(member?.isUninvited && (member.email || gains.includes('email')));
}
