export const PLAN_FILE = 'offline-plan.json';

/** What the service worker may keep. It is published beside the worker, which can so stay the same through every edit. */
export interface OfflinePlan {
  /** Changes with each release and content edit. */
  edition: string;
  /** The addresses of public pages. No other page is ever kept. */
  pages: string[];
  /** Path prefixes of files that never change and that a visitor may need. */
  files: string[];
  /** Kept from the start, visited or not, the most needed first. */
  always: string[];
}

/** The part of a page's boot that says what it cannot start without. */
export interface PageNeeds {
  /** The address of all the content in each language. */
  content: { en: string; es: string };
  /** The files that will do for this page instead, where its route says what it uses. */
  ownContent?: string[];
  scripts: string[];
  preloads: string[];
}
