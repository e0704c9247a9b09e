import type { PGlite } from '@electric-sql/pglite';
import { differences, inWords, onlyIn, readCatalog, type Catalog, type Difference, type Thing } from './catalog';
import { attempt, rehearse } from './scratch-database';

export interface Plan {
  statements: string[];
  /** The differences that the statements leave, each with the reason. */
  unsolved: string[];
}

export const holdsData = ({ kind }: Thing): boolean =>
  ['table', 'column', 'sequence', 'bucket', 'enum', 'schema', 'extension'].includes(kind);

function statementFor({ state, thing }: Difference, present: Catalog): string | null {
  if (state === 'new') return thing.make;
  if (state === 'removed') return thing.remove;
  const remove = present.get(thing.name)?.remove;
  return thing.change ?? (remove && !holdsData(thing) ? `${remove};\n${thing.make}` : null);
}

/** Data is dropped last, so that whoever finishes a draft can still copy it. */
const dropsData = ({ state, thing }: Difference): number => Number(state === 'removed' && holdsData(thing));

/** What would fall with a thing. A migration drops those by name: `cascade` could take more from a real database. */
async function dependentsOf(scratch: PGlite, thing: Thing, present: Catalog): Promise<Thing[]> {
  await scratch.exec('savepoint probe');
  await attempt(scratch, `${thing.remove} cascade`);
  const fallen = onlyIn(present, await readCatalog(scratch));
  await scratch.exec('rollback to probe');
  return fallen.filter((other) => other !== thing && other.kind !== 'comment').reverse();
}

/** PL/pgSQL remembers the type of a variable that holds a view's row or rows, even after the view is made anew. */
function recompiled(statements: string[], wanted: Catalog): string[] {
  const views = statements.flatMap((statement) => /^drop view ([^;\s]+)/.exec(statement)?.[1] ?? []);
  return [...wanted.values()].flatMap(({ kind, change }) =>
    kind === 'function' && change && views.some((view) => change.includes(view)) ? change : [],
  );
}

/**
 * Finds statements that take the database to `wanted`, by trying them: one that is too early fails, and waits for the
 * next round. So PostgreSQL decides the order, and nothing here needs to know what depends on what.
 */
export function plan(scratch: PGlite, wanted: Catalog): Promise<Plan> {
  const statements: string[] = [];
  const errors = new Map<string, string>();
  const rounds = new Set<string>();
  const cleared = new Set<string>();

  async function runAll(steps: { name: string; statement: string | null }[]): Promise<typeof steps> {
    const failed = [];
    for (const step of steps) {
      const error = step.statement ? await attempt(scratch, step.statement) : new Error('it must be written by hand');
      if (error) {
        errors.set(step.name, error.message);
        failed.push(step);
      } else statements.push(step.statement ?? '');
    }
    return failed.length > 0 && failed.length < steps.length ? runAll(failed) : failed;
  }

  /** Takes away what stands in the way of a change, such as a view over a column. Later rounds put it back. */
  async function clearWayFor(difference: Difference, present: Catalog): Promise<void> {
    const thing = present.get(difference.thing.name) as Thing;
    cleared.add(thing.name);
    rounds.clear();
    const dependents = await dependentsOf(scratch, thing, present);
    if (dependents.some(holdsData)) return;
    await runAll([
      ...dependents.map(({ name, remove }) => ({ name, statement: remove })),
      { name: thing.name, statement: holdsData(thing) ? statementFor(difference, present) : thing.remove },
    ]);
  }

  return rehearse(scratch, async () => {
    for (;;) {
      const present = await readCatalog(scratch);
      const left = differences(present, wanted).sort((one, other) => dropsData(one) - dropsData(other));
      const steps = left.map((each) => ({ name: each.thing.name, statement: statementFor(each, present) }));
      const isStuck = rounds.has(JSON.stringify(steps));
      rounds.add(JSON.stringify(steps));
      const blocked = left.find(
        (each) => each.state !== 'new' && statementFor(each, present) && !cleared.has(each.thing.name),
      );
      if (left.length > 0 && !isStuck) await runAll(steps);
      else if (blocked) await clearWayFor(blocked, present);
      else {
        const reasonFor = ({ thing }: Difference): string => errors.get(thing.name) ?? 'it still differs';
        return {
          statements: [...statements, ...recompiled(statements, wanted)],
          unsolved: left.map((each) => `${inWords(each)}: ${reasonFor(each)}`),
        };
      }
    }
  });
}
