/** A failure that the person at the terminal can mend. Commands print its message as one line, with no stack. */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function systemCodeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
