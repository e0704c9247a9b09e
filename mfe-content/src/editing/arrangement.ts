import type { Layout } from '@pulso/shared';
import type { Codec } from './codecs';

const HIDDEN = '!';

/** Sections are drafted in order, with commas between, as in `story,!team,closing`. */
export const arrangement: Codec<Layout> = {
  write: ({ order, hidden }) => order.map((id) => (hidden.includes(id) ? HIDDEN + id : id)).join(),
  read(text) {
    const entries = text.split(',').filter(Boolean);
    const idOf = (entry: string): string => entry.replace(HIDDEN, '');
    return { order: entries.map(idOf), hidden: entries.filter((entry) => entry.startsWith(HIDDEN)).map(idOf) };
  },
};
