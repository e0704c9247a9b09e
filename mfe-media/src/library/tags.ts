export const MOST_TAGS = 50;
export const LONGEST_TAG = 60;

/** Comma-separated, trimmed, with no empty or repeated entry. */
export function parseTags(typed: string): string[] {
  const tags = typed.split(',').map((tag) => tag.trim().normalize());
  const lowered = tags.map((tag) => tag.toLowerCase());
  return tags.filter((tag, place) => tag && lowered.indexOf(tag.toLowerCase()) === place);
}

export function areTagsValid(typed: string): boolean {
  const tags = parseTags(typed);
  return tags.length <= MOST_TAGS && tags.every((tag) => tag.length <= LONGEST_TAG);
}
