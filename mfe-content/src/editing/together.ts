import type { Draft } from './draft';
import { fieldsIn } from './fields';
import type { Editor } from './use-editor';

const partOf = ({ groups }: Editor, draft: Draft): Draft =>
  Object.fromEntries(Object.entries(draft).filter(([name]) => fieldsIn(groups).some((field) => field.name === name)));

/** Editors of different tables as one form. They save in turn, and one that is refused keeps its draft, as do the rest. */
export function together(...editors: Editor[]): Editor {
  function fill(texts: Draft): void {
    for (const editor of editors) {
      const own = partOf(editor, texts);
      if (Object.keys(own).length > 0) editor.fill(own);
    }
  }
  return {
    groups: editors.flatMap(({ groups }) => groups),
    draft: Object.assign({}, ...editors.map(({ draft }) => draft)) as Draft,
    faults: Object.assign({}, ...editors.map(({ faults }) => faults)) as Editor['faults'],
    theirChanges: editors.find(({ theirChanges }) => theirChanges)?.theirChanges,
    error: editors.find(({ error }) => error)?.error,
    isGone: editors.some(({ isGone }) => isGone),
    isDirty: editors.some(({ isDirty }) => isDirty),
    isSaving: editors.some(({ isSaving }) => isSaving),
    question: editors.find(({ question }) => question)?.question,
    fill,
    type: (name, text) => fill({ [name]: text }),
    discard: () => editors.forEach((editor) => editor.discard()),
    async save() {
      for (const editor of editors) if (editor.isDirty && !(await editor.save())) return false;
      return true;
    },
  };
}
