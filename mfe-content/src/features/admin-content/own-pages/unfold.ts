import type { Draft } from '../../../editing/draft';
import type { Field } from '../../../editing/fields';
import type { Editor } from '../../../editing/use-editor';
import type { Setting } from './part-fields';
import type { Part, TypedSection } from './parts';
import { faultsOf, formsOf } from './typed-sections';

export const nameIn = ({ id }: Part, name: string): string => `${id}.${name}`;

function eachOf<Value>(part: Part, values: Record<string, Value>): [string, Value][] {
  return Object.entries(values).map(([name, value]) => [nameIn(part, name), value]);
}

function fieldOf(part: Part, field: Field): Field {
  const { name, translation } = field;
  return {
    ...field,
    name: nameIn(part, name),
    translation: translation && { ...translation, twin: nameIn(part, translation.twin) },
    // The sections are read whole, by their own field.
    parse: () => ({}),
  };
}

function typedInto<Of extends Part>(part: Of, texts: Draft): Of {
  const prefix = nameIn(part, '');
  const own = Object.entries(texts).flatMap(([name, text]) =>
    name.startsWith(prefix) ? [[name.slice(prefix.length), text] as const] : [],
  );
  const typed = Object.entries({ ...part.typed, ...Object.fromEntries(own) }).filter(([, text]) => text);
  return { ...part, typed: Object.fromEntries(typed) };
}

export interface Unfolded {
  sections: TypedSection[];
  setSections(sections: TypedSection[]): void;
  /** The fields of every section and item. */
  rows: Field[][];
  /** Holds those fields beside the page's own. */
  editor: Editor;
}

/** Sections are saved as one field. This gives each text in them a field too, for its control and for the preview. */
export function unfold(editor: Editor, setting: Setting): Unfolded {
  const sections = JSON.parse(editor.draft.sections || '[]') as TypedSection[];
  const forms = sections.flatMap((section) => formsOf(setting, section));
  const faults = editor.faults?.sections ? forms.flatMap((form) => eachOf(form, faultsOf(form))) : [];

  function fill(texts: Draft): void {
    if (Object.keys(texts).every((name) => name in editor.draft)) return editor.fill(texts);
    const typed = sections.map((section) => ({
      ...typedInto(section, texts),
      items: section.items.map((item) => typedInto(item, texts)),
    }));
    editor.type('sections', JSON.stringify(typed));
  }

  return {
    sections,
    setSections: (changed) => editor.type('sections', JSON.stringify(changed)),
    rows: forms.flatMap((form) => form.rows.map((row) => row.map((field) => fieldOf(form, field)))),
    editor: {
      ...editor,
      draft: { ...editor.draft, ...Object.fromEntries(forms.flatMap((form) => eachOf(form, form.typed))) },
      faults: { ...editor.faults, ...Object.fromEntries(faults) },
      fill,
      type: (name, text) => fill({ [name]: text }),
    },
  };
}
