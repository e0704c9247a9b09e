import { Dialog } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { EditorForm } from './editor-form';
import { useClosing } from './use-closing';
import type { Editor } from './use-editor';

interface Props {
  title: string;
  editor: Editor;
  onClose: () => void;
  /** Shown above the fields. */
  children: ReactNode;
  /** Shown below them. */
  action?: ReactNode;
}

/** A form in a dialog, which asks before it drops unsaved work. */
export function EditorDialog({ title, editor, onClose, children, action }: Props) {
  const { close, onSaved, question } = useClosing(editor, onClose);
  return (
    <Dialog title={title} width={52} onClose={close}>
      {children}
      <EditorForm isPinned editor={editor} onSaved={onSaved} onCancel={close}>
        {action}
      </EditorForm>
      {question}
    </Dialog>
  );
}
