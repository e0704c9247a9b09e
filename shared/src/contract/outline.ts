import type { Language } from './language';

/** What the editor calls something. */
export type Name = Record<Language, string>;

export interface OutlinedMessage {
  /** `<namespace>:<key>` */
  name: string;
  label: Name;
  /** Whether the page holds together without it. `t` gives '' once the owner has left it out. */
  isOptional?: boolean;
  /** The most characters, where something stores it. */
  longest?: number;
}

export interface OutlinedSection {
  title: Name;
  /** Given for a section that the owner may move and hide: its key in the page's `arrange`. */
  id?: string;
  messages: OutlinedMessage[];
}

/**
 * The sections of each public page by its path, in reading order. A remote whose fragment stands on another's page lists
 * that section under the same path and id.
 */
export type Outlines = Record<string, OutlinedSection[]>;
