import { inOwnOrder, type EditablePage, type Layout } from '@pulso/shared';
import { arrangement } from '../../../editing/arrangement';
import type { Field } from '../../../editing/fields';
import type { Subject } from '../../../editing/use-editor';
import type { Item, Values } from '../../../kinds';
import type { Reader } from './page-subject';

export const layoutIn = ({ section_order = [], hidden_sections = [] }: Values): Layout => ({
  order: section_order as string[],
  hidden: hidden_sections as string[],
});

/** The order of a page's sections, and which are hidden. It has no field for a page that cannot be arranged. */
export function layoutSubject({ t, language }: Reader, { path, messages, sections = [] }: EditablePage): Subject {
  const options = sections.flatMap(({ id, title, names }) => {
    const heading = messages.find(({ name, isOptional }) => names.includes(name) && !isOptional);
    return id ? { value: id, label: title[language], shownBy: heading && `${heading.name}_${language}` } : [];
  });
  const ids = options.map(({ value }) => value);
  const rowIn = (items: Item[]) => items.find(({ page }) => page === path);
  const field: Field = {
    name: 'sections',
    label: t('sections'),
    control: { type: 'arrangement', options },
    show(values) {
      const { order, hidden } = layoutIn(values);
      return arrangement.write({ order: inOwnOrder(ids, order), hidden });
    },
    parse(text) {
      const { order, hidden } = arrangement.read(text);
      return { section_order: order, hidden_sections: hidden };
    },
  };
  return {
    id: path,
    kind: 'page_layouts',
    groups: ids.length > 0 ? [{ title: t('sections'), hint: t('sectionsHint'), rows: [[field]] }] : [],
    valuesIn: (items) => rowIn(items) ?? {},
    editsOf: (items, values) => [{ key: path, version: rowIn(items)?.version ?? null, values }],
  };
}
