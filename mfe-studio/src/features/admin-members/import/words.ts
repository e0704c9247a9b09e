import { useFormat } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import { MOST_CREDITS } from './cells';
import type { MemberTable } from './format';
import type { Fault } from './read-row';
import { useText } from './text';

const LONGEST_QUOTE = 60;

export const quoted = (typed: string): string => `“${[...typed].slice(0, LONGEST_QUOTE).join('')}”`;

/** A problem, after the cell that has it. */
export function useFaultWords({ headings }: MemberTable): (fault: Fault) => string {
  const t = useText();
  const format = useFormat();
  return ({ code, column, typed }) => {
    const cell =
      column && [headings[column] || t(`columns.${column}`), typed && quoted(typed)].filter(Boolean).join(' ');
    return [cell, t(`faults.${code}`, { mostCredits: format.number(MOST_CREDITS) })].filter(Boolean).join(': ');
  };
}

/** A day with its month in words, so that nobody can misread it. */
export function useSpelledDay(): (day: Day) => string {
  const format = useFormat();
  return (day) => format.day(day, { dateStyle: 'long' });
}
