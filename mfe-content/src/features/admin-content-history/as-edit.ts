import type { Values } from '../../kinds';
import type { Change } from './api';

/** What a message and a page are like while they have no row. */
const originals: Record<string, Values | undefined> = {
  page_wording: { text_en: '', text_es: '', is_left_out: false },
  page_layouts: { section_order: [], hidden_sections: [] },
};

/** Those two are on the site before their row is, so its coming or going is told as an edit. */
export function asEdit(change: Change): Change {
  const original = originals[change.table];
  if (!original || (change.before && change.after)) return change;
  const plain = { ...change.before, ...change.after, ...original };
  const [before, after] = [change.before ?? plain, change.after ?? plain];
  const fields = Object.keys(original).filter((column) => String(before[column]) !== String(after[column]));
  return { ...change, before, after, fields };
}
