import type { Values } from '../kinds';
import { draftOf, readDraft, type Draft } from './draft';
import type { Control, Field } from './fields';

export type EntriesControl = Extract<Control, { type: 'entries' }>;

/** A repeated group is drafted as the JSON of one draft for each entry. */
export const entriesIn = (text = ''): Draft[] => JSON.parse(text || '[]') as Draft[];

export const isFilled = (entry: Draft): boolean => Object.values(entry).some((text) => text.trim());

/** A JSON column whose entries are added, removed and reordered. An entry left blank is not saved. */
export function entries(column: string, label: string, control: Omit<EntriesControl, 'type'>): Field {
  const parts = control.rows.flat();
  const keyIn = (entry: Values): Draft => (control.key ? { [control.key]: String(entry[control.key] ?? '') } : {});
  function read(entry: Draft): Values {
    const { changes, faults } = readDraft(parts, entry);
    const [fault] = Object.values(faults);
    if (fault) throw fault;
    return { ...keyIn(entry), ...changes };
  }
  const describeOne = (entry: Draft): string =>
    parts
      .flatMap(({ name, label, control: { type } }) => (entry[name] ? [type === 'tick' ? label : entry[name]] : []))
      .join(' · ');
  return {
    name: column,
    label,
    control: { type: 'entries', ...control },
    show: (values) =>
      JSON.stringify(
        ((values[column] ?? []) as Values[]).map((entry) => ({ ...keyIn(entry), ...draftOf(parts, entry) })),
      ),
    parse: (text) => ({ [column]: entriesIn(text).filter(isFilled).map(read) }),
    describe: (text) => entriesIn(text).map(describeOne).join('\n'),
  };
}

/** One entry's field, under a name that is the whole form's own. */
export const partOf = (group: Field, place: number, part: Field): Field => ({
  ...part,
  name: `${group.name}.${place}.${part.name}`,
  translation: part.translation && { ...part.translation, twin: `${group.name}.${place}.${part.translation.twin}` },
});

/** A form with each repeated group spelled out as the fields of its entries. */
export function unfold(fields: Field[], draft: Draft): { fields: Field[]; draft: Draft } {
  const typed = fields.flatMap((field) => {
    const { name, control } = field;
    if (control.type !== 'entries') return [{ field, text: draft[name] ?? '' }];
    return entriesIn(draft[name]).flatMap((entry, place) =>
      control.rows.flat().map((part) => ({ field: partOf(field, place, part), text: entry[part.name] ?? '' })),
    );
  });
  return {
    fields: typed.map(({ field }) => field),
    draft: Object.fromEntries(typed.map(({ field, text }) => [field.name, text])),
  };
}
