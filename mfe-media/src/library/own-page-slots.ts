/** A page that the owner made has the slots `draft:<page>:<part>`, and `own:<page>:<part>` once published. */
export const isDraftSlot = (slot: string): boolean => slot.startsWith('draft:');
