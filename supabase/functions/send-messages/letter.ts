import type { Mail, Mailbox } from './mail.ts';

export interface Link {
  label: string;
  url: string;
}

export interface Row {
  label: string;
  value: string;
  detail?: string;
}

export interface Amount extends Row {
  isTotal?: boolean;
}

/** Every string here is plain text. Only `as-html.ts` writes markup, and it escapes them all. */
export type Part =
  | { paragraph: string }
  | { quote: string; by: string }
  | { card: string; rows: Row[]; isOff?: boolean }
  | { amounts: Amount[] }
  | { button: Link };

/** What a message says, before it is set as HTML and as text. */
export interface Letter {
  subject: string;
  heading: string;
  /** Inboxes show it beside the subject. */
  opening: string;
  parts: (Part | false | null)[];
  /** At the foot: a way to get no more of this kind. */
  optOut?: Link;
  replyTo?: Mailbox;
  calendar?: Mail['calendar'];
}

/** The colours of the site's palette that mail uses. */
export type Colors = Record<'ground' | 'paper' | 'shade' | 'line' | 'ink' | 'inkSoft' | 'action', string>;

/** What stands around every letter. */
export interface Stationery {
  language: string;
  colors: Colors;
  siteUrl: string;
  name: string;
  address: string;
  phone?: Link;
  greeting?: string;
  /** Why the reader got it. */
  footnote: string;
}

export const partsOf = ({ parts }: Letter): Part[] => parts.filter((part): part is Part => Boolean(part));
