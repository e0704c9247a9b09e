import type { Addressed } from './addresses';
import type { Content } from './content';

export type HueName =
  'pink' | 'red' | 'orange' | 'yellow' | 'lime' | 'green' | 'teal' | 'sky' | 'blue' | 'violet' | 'orchid' | 'clay';

/** A kind of class, and its page. Any text but the name may be empty. */
export interface Program extends Addressed {
  /** Never changes. Classes and coaches hold it, and the picture's slot is `program:<slug>`. */
  slug: string;
  name: string;
  hue: HueName;
  /** In search results. */
  title: string;
  eyebrow: string;
  /** Its line on the home page. */
  teaser: string;
  lead: string;
  /** Who it is for, such as "Ages 6 to 12". */
  audience: string;
  /** The label of the link to the schedule. */
  button: string;
  figures: { value: string; label: string }[];
  /** The heading over the benefits. */
  promise: string;
  benefits: { title: string; body: string }[];
  /** The heading over the class types. */
  choice: string;
  classTypes: { name: string; tag: string; body: string }[];
  bring: string;
  arrive: string;
  after: string;
  caution: string;
  closing: string;
}

export interface ProgramsContent {
  /** Those that are shown. A class or a coach may name one that is hidden. */
  programs: Program[];
}

export const programOf = ({ programs }: ProgramsContent, key?: string | null): Program | undefined =>
  programs.find(({ slug }) => slug === key);

/** A slot for a page that has no picture of its own. Pages that ask for different places get different pictures. */
export function studioPicture({ programs, pictures }: Content, place = 0): string {
  const slots = programs.map(({ slug }) => `program:${slug}`).filter((slot) => pictures[slot]);
  return slots[place % slots.length] ?? 'home-hero';
}
