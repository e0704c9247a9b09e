import type { Language } from './language';

export const CONTENT_INDEX_FILE = 'content-index.json';

/** Says which files hold the live content. Each of them never changes under its address. */
export interface ContentIndex {
  /** All of the content. */
  whole: Record<Language, string>;
  /** By address: what all pages have in common, then what this one adds, if anything. `/404` stands for any other. */
  pages: Record<string, string[] | undefined>;
  /** The remotes' releases, whose word was taken for what each page uses. */
  releases: string;
}
