import { useToast } from '@pulso/shared';
import { useConfirm } from '@pulso/shared/ui';
import { useText } from '../text';
import type { Editor } from './use-editor';

/** The two ways out of a form: it is saved, or it is closed, which asks before it drops unsaved work. */
export function useClosing(editor: Editor, onClose: () => void) {
  const t = useText();
  const toast = useToast();
  const [confirm, question] = useConfirm();

  async function close(): Promise<void> {
    const asked = {
      title: t('form.discardTitle'),
      confirmLabel: t('form.discard'),
      cancelLabel: t('form.keepEditing'),
    };
    if (editor.isDirty && !(await confirm({ ...asked, isDestructive: true }))) return;
    editor.discard();
    onClose();
  }

  function onSaved(): void {
    toast({ title: t('form.saved'), tone: 'success' });
    onClose();
  }

  return { close, onSaved, question };
}
