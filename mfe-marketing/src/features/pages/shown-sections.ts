import type { Content, OwnPage, PageSection, SectionItem } from '@pulso/shared';
import { addDays } from '@pulso/shared/format/calendar';

/** An end before the start falls on the next day. */
export function endDayOf({ day, lastDay, starts, ends }: SectionItem): string {
  if (lastDay > day) return lastDay;
  return ends && ends < starts ? addDays(day, 1) : day;
}

const byStart = (a: SectionItem, b: SectionItem): number => (a.day + a.starts).localeCompare(b.day + b.starts);

/** A page's sections as a visitor sees them today: less what is blank, past or still without its picture. */
export function shownSections(page: OwnPage, pictures: Content['pictures'], today: string): PageSection[] {
  const hasPicture = ({ id }: { id: string }): boolean => pictures[page.slotPrefix + id] !== undefined;
  const isComing = ({ title, day, lastDay }: SectionItem): boolean =>
    Boolean(title && day) && (day >= today || lastDay >= today);

  return page.sections.flatMap((section): PageSection | [] => {
    const keeping = (items: SectionItem[]): PageSection | [] => (items.length > 0 ? { ...section, items } : []);
    switch (section.type) {
      case 'gallery':
        return keeping(section.items.filter(hasPicture));
      case 'questions':
        return keeping(section.items.filter(({ title, body }) => title && body));
      case 'events':
        // It stays when it is empty, to tell whoever came for the dates that there are none.
        return { ...section, items: section.items.filter(isComing).sort(byStart) };
      default:
        if (section.type === 'picture' && hasPicture(section)) return section;
        if (!section.heading && !section.body) return [];
        return section.type === 'call' && section.heading ? section : { ...section, type: 'text' };
    }
  });
}
