import { createHash } from 'node:crypto';

export interface Dice {
  /** A whole number, both ends included. */
  between(least: number, most: number): number;
  oneOf<Each>(list: Each[]): Each;
}

/** The same throws for the same seed, so that every run weighs the same site. */
export function diceFor(seed: string): Dice {
  let throws = 0;
  const between = (least: number, most: number): number =>
    least + (createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() % (most - least + 1));
  return { between, oneOf: <Each>(list: Each[]) => list[between(0, list.length - 1)] as Each };
}

/**
 * Writes with words drawn at random from some real prose. One sentence repeated would compress to nothing, and hide
 * the very growth that is being looked for.
 */
export function writerFrom(prose: string[], dice: Dice) {
  const words =
    prose
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const nouns = [...new Set(words)].filter((word) => word.length > 4 && word.length < 11);
  const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  const some = (least: number, most: number, make: () => string): string[] =>
    Array.from({ length: dice.between(least, most) }, make);
  const name = (): string => some(2, 3, () => capital(dice.oneOf(nouns))).join(' ');
  const sentence = (): string => `${capital(some(8, 16, () => dice.oneOf(words)).join(' '))}.`;
  const paragraph = (): string => some(2, 4, sentence).join(' ');
  return {
    name,
    sentence,
    paragraph,
    story: () => some(2, 3, paragraph).join('\n\n'),
    list: (least: number, most: number) => [...new Set(some(least, most, name))],
  };
}
