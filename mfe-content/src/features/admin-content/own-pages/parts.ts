import type { SectionType } from '@pulso/shared';
import type { Draft } from '../../../editing/draft';

/** A section or one of its items, as it stands in the form. */
export interface Part {
  id: string;
  typed: Draft;
}

export interface TypedSection extends Part {
  type: SectionType;
  items: Part[];
}

export interface StoredItem {
  id: string;
  [column: string]: unknown;
}

export interface StoredSection extends StoredItem {
  type: SectionType;
  items?: StoredItem[];
}

export const sectionTypes = ['text', 'picture', 'gallery', 'questions', 'events', 'call'] as const;

export const MOST_SECTIONS = 20;
export const mostItems = { gallery: 24, questions: 40, events: 40 };
export type ListType = keyof typeof mostItems;
export const isList = (type: SectionType): type is ListType => type in mostItems;

export const newPart = (): Part => ({ id: crypto.randomUUID(), typed: {} });

export const newSection = (type: SectionType): TypedSection => ({
  ...newPart(),
  type,
  items: type === 'questions' || type === 'events' ? [newPart()] : [],
});

export const draftSlot = (page: string, part = ''): string => `draft:${page}:${part}`;
