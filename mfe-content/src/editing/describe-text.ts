import type { Words } from '../words';
import { arrangement } from './arrangement';
import type { Field } from './fields';
import { describeSpan } from './span';

/** A field's drafted text as a person reads it: an option by its label, a tick as yes or no. */
export function describeText(words: Words, { control, describe }: Field, text: string): string {
  if (describe) return describe(text) || words.t('blank');
  if (control.type === 'span') return describeSpan(words, text);
  if (control.type === 'arrangement') {
    const { order, hidden } = arrangement.read(text);
    const shown = order.filter((id) => !hidden.includes(id));
    return shown.map((id) => control.options.find(({ value }) => value === id)?.label).join(', ') || words.t('blank');
  }
  if (control.type === 'tick') return words.t(text ? 'yes' : 'no');
  const chosen = 'options' in control ? control.options.filter(({ value }) => text.split(',').includes(value)) : [];
  return chosen.map(({ label }) => label).join(', ') || text || words.t('blank');
}
