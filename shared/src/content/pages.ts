import type { Addressed } from './addresses';

export type SectionType = 'text' | 'picture' | 'gallery' | 'questions' | 'events' | 'call';

/** A gallery's picture, a question or an event. What does not apply to it, or was left blank, is ''. */
export interface SectionItem {
  id: string;
  title: string;
  body: string;
  /** `YYYY-MM-DD` and `HH:MM`, in the business's time zone. */
  day: string;
  lastDay: string;
  starts: string;
  ends: string;
  place: string;
}

export interface PageSection {
  id: string;
  type: SectionType;
  heading: string;
  body: string;
  button: string;
  /** A fixed page's path, `page:<id>`, `program:<slug>`, `tel:<number>` or an https address. */
  link: string;
  items: SectionItem[];
}

/** A page that the owner made. */
export interface OwnPage extends Addressed {
  id: string;
  placement: 'header' | 'footer' | 'none';
  /** What links call it. */
  name: string;
  heading: string;
  lead: string;
  searchTitle: string;
  searchDescription: string;
  /** Followed by the id of the page, a section or an item, it names the slot of that one's picture. */
  slotPrefix: string;
  sections: PageSection[];
}

export interface PagesContent {
  pages: OwnPage[];
}
