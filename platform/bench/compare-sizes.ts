import { median } from './median';

interface Trial {
  sizes: number[];
  warmUp: number;
  rounds: number;
}

/** Times one task at a small and a large size, and fails the run if the large one takes more than twice as long. */
export async function compareSizes(
  name: string,
  tasks: (() => Promise<unknown>)[],
  { sizes, warmUp, rounds }: Trial,
): Promise<void> {
  const times = tasks.map((): number[] => []);
  // The sizes take turns, so whatever else the machine is doing slows both alike.
  for (let round = -warmUp; round < rounds; round++)
    for (const [place, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      if (round >= 0) times[place]?.push(performance.now() - start);
    }
  const [small = NaN, large = NaN] = times.map(median);
  console.log(
    `${name}: ${small.toFixed(1)} ms at ${sizes[0]}, ${large.toFixed(1)} ms at ${sizes[1]} (× ${(large / small).toFixed(2)})`,
  );
  if (!(large <= 2 * small)) process.exitCode = 1;
}
