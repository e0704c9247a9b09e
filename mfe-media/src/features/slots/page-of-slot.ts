const pages: Record<string, string> = { menu: '/menu', about: '/about', challenge: '/challenge' };

/** The public page on which a slot can be seen. */
export function pageOfSlot(slot: string): string {
  const [group = '', slug] = slot.split(':');
  if (group === 'drink') return `/menu#${slug}`;
  if (group === 'coach') return `/coaches/${slug}`;
  if (group === 'program') return `/${slug}`;
  return pages[group.split('-')[0] ?? ''] ?? '/';
}
