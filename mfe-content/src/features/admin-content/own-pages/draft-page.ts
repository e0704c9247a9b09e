import type { Content, Language, OwnPage } from '@pulso/shared';
import type { Values } from '../../../kinds';
import { inLanguage } from '../../../words';
import { draftSlot, type StoredSection } from './parts';

/** No page may take this address, so a draft never hides behind another page while its own is being typed. */
export const PREVIEW_PATH = '/preview';

/** Lays a draft over the published content, in the shape that `published_pages` would give it. */
export function withDraft(content: Content, language: Language, values: Values, sections: StoredSection[]): Content {
  const id = String(values.id);
  const said = (part: Values, stem: string): string => inLanguage(language, part, stem);
  const plain = (value: unknown): string => String(value ?? '');
  const draft: OwnPage = {
    id,
    path: PREVIEW_PATH,
    otherPaths: [],
    placement: values.placement as OwnPage['placement'],
    name: said(values, 'name'),
    heading: said(values, 'heading'),
    lead: said(values, 'lead'),
    searchTitle: said(values, 'search_title') || said(values, 'name'),
    searchDescription: said(values, 'search_description') || said(values, 'lead'),
    slotPrefix: draftSlot(id),
    sections: sections.map((section) => ({
      id: section.id,
      type: section.type,
      heading: said(section, 'heading'),
      body: said(section, 'body'),
      button: said(section, 'button'),
      link: plain(section.link),
      items: (section.items ?? []).map((item) => ({
        id: item.id,
        title: said(item, 'title'),
        body: said(item, 'body'),
        day: plain(item.day),
        lastDay: plain(item.last_day),
        starts: plain(item.starts),
        ends: plain(item.ends),
        place: plain(item.place),
      })),
    })),
  };
  const place = content.pages.findIndex((page) => page.id === id);
  return { ...content, pages: place < 0 ? [...content.pages, draft] : content.pages.with(place, draft) };
}
