import type messages from './locales/en.json';

/** Why a file as a whole cannot be read. `faults.<code>` puts it into words. */
export class SheetFault extends Error {
  constructor(
    readonly code: keyof (typeof messages)['faults'],
    readonly facts: Record<string, string | number> = {},
  ) {
    super(code);
  }
}
