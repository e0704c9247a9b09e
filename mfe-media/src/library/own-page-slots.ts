/** A slot of a page that the owner made: `draft:<page>:<part>`, or `own:<page>:<part>` once published. It has no art. */
export const ownPageOf = (slot: string): string | undefined => /^(?:draft|own):([^:]+):/.exec(slot)?.[1];

export const isDraftSlot = (slot: string): boolean => slot.startsWith('draft:');
