/** How the owner has arranged a page, by the ids of its sections. */
export interface Layout {
  order: string[];
  hidden: string[];
}

export interface LayoutsContent {
  /** By path. A page that was never arranged has none. */
  layouts: Record<string, Layout | undefined>;
  /** The optional messages that the owner does without, as `<namespace>:<key>`. */
  leftOut: string[];
}

/** A release's sections in the owner's order. One that the owner has not seen follows the one that it was built after. */
export function inOwnOrder(ids: string[], order: string[] = []): string[] {
  const sorted = [...new Set(order)].filter((id) => ids.includes(id));
  ids.forEach((id, place) => sorted.includes(id) || sorted.splice(sorted.indexOf(ids[place - 1] ?? '') + 1, 0, id));
  return sorted;
}
