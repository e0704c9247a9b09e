import { bare } from '@pulso/shared/sheets';
import { groupBy } from './people';
import type { Entry, FilePass } from './read-row';

export interface PlannedPass extends FilePass {
  mark: string;
  /** Which of the member's imported passes with that mark it is, from 1. */
  copy: number;
  /** A `repeat` of a row, one that `differs` from what they have and a `guessed` one are added only if the person says so. */
  state: 'new' | 'held' | 'repeat' | 'differs' | 'guessed';
}

/** Leaves out the credits, which a later export has fewer of, and which of its figures is the month. */
export function passMark({ name, endsOn }: FilePass): string {
  const [year, ...monthAndDay] = endsOn?.split('-') ?? [];
  return [bare(name), year, ...monthAndDay.sort()].join('|');
}

/** One member's passes in the file, against those that they have. */
export function planPasses(entries: Entry[], member?: { passMarks: string[]; hasOwnPasses: boolean }): PlannedPass[] {
  const heldMarks = member?.passMarks ?? [];
  const byMark = groupBy(
    entries.flatMap(({ pass }) => pass ?? []),
    (pass) => [passMark(pass)],
  );
  const heldOf = (mark: string): number => heldMarks.filter((held) => held === mark).length;
  // A pass of theirs that the file lacks may be one of these under another name or date, as in our own export.
  const hasOthers = member?.hasOwnPasses || heldMarks.some((mark) => heldOf(mark) > (byMark.get(mark)?.length ?? 0));
  return [...byMark].flatMap(([mark, passes]) => {
    const isRepeat = (pass: FilePass): boolean =>
      passes.find(({ credits, endsOn }) => credits === pass.credits && endsOn === pass.endsOn) !== pass;
    function stateOf(pass: FilePass, copy: number): PlannedPass['state'] {
      if (copy <= heldOf(mark)) return 'held';
      if (isRepeat(pass)) return 'repeat';
      if (pass.isGuessed) return 'guessed';
      return hasOthers || heldOf(mark) > 0 ? 'differs' : 'new';
    }
    return passes
      .toSorted((a, b) => Number(isRepeat(a)) - Number(isRepeat(b)))
      .map((pass, at) => ({ ...pass, mark, copy: at + 1, state: stateOf(pass, at + 1) }));
  });
}

export const isDoubtful = ({ state }: PlannedPass): boolean => state !== 'new' && state !== 'held';
