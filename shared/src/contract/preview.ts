import type { Content } from '../content/content';
import type { Language } from './language';

/** A public page, with content that need not be published or even saved. */
export interface PreviewedPage {
  /** With no language prefix. */
  path: string;
  language: Language;
  content: Content;
}

/** Resolves once the page is in the frame. Of calls that overlap, the last one wins. */
export type ShowPreview = (page: PreviewedPage) => Promise<void>;
