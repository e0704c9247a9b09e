import { programOf, type Content } from '@pulso/shared';

const pages: Record<string, string> = { menu: '/menu', about: '/about', challenge: '/challenge' };

/** The public page on which a slot can be seen. */
export function pageOfSlot(slot: string, content: Content): string {
  const [group = '', slug] = slot.split(':');
  if (group === 'drink') return `/menu#${slug}`;
  if (group === 'coach') return `/coaches/${slug}`;
  if (group === 'program') return programOf(content, slug)?.path ?? '/';
  if (group === 'own') return content.pages.find(({ id }) => id === slug)?.path ?? '/';
  if (group === 'draft') return `/staff/admin/content?tab=pages&page=${slug}`;
  return pages[group.split('-')[0] ?? ''] ?? '/';
}
