import { calendarFile, type CalendarEvent } from '../../_shared/calendar-file.ts';
import type { Business, Kind, Message, Pass } from '../../_shared/facts.ts';
import { fill, type Words } from '../../_shared/words.ts';
import type { Format } from '../format.ts';
import type { Letter, Part, Row } from '../letter.ts';

/** What every letter is written with, in its reader's language. */
export interface Desk {
  words: Words;
  format: Format;
  business: Business;
  /** The whole address of a page of the site. */
  page(path: string): string;
}

export type Writer<Of extends Kind> = (message: Message<Of>, desk: Desk) => Letter;

type Lead = Pick<Letter, 'subject' | 'heading' | 'opening'>;

export const lead = ({ subject, heading, opening }: Lead, values: Record<string, string | number>): Lead => ({
  subject: fill(subject, values),
  heading: fill(heading, values),
  opening: fill(opening, values),
});

/** A row with no value is left out. */
export const rows = (...given: [label: string, value: string | null | undefined | false, detail?: string][]): Row[] =>
  given.flatMap(([label, value, detail]) => (value ? [{ label, value, detail }] : []));

export const buttonTo = (path: string, label: string, { page }: Desk): Part => ({ button: { label, url: page(path) } });

export const attached = (event: CalendarEvent, { words, business }: Desk): Letter['calendar'] => ({
  name: words.calendar.fileName,
  type: 'text/calendar; method=PUBLISH',
  content: calendarFile(event, business),
});

export function balanceOf({ left }: Pass, { words }: Desk): string {
  if (left === null) return words.pass.unlimited;
  return fill(left === 1 ? words.pass.left_one : words.pass.left_other, { count: left });
}
