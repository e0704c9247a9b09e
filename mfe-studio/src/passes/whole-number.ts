/** What was typed, if it is a whole number from 1 to `most`. */
export function wholeNumber(typed: string, most: number): number | undefined {
  const number = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  return number >= 1 && number <= most ? number : undefined;
}

/** The database holds the same limits. */
export const MOST_CLASSES = 500;
export const MOST_DAYS = 1830;
