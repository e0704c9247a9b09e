/** Every program has three figures, benefits and class types, under these keys in the locale files. */
export const ranks = ['first', 'second', 'third'] as const;
