import { useToast } from '@pulso/shared';
import { Button, Dialog, Notice, useConfirm, useKitText } from '@pulso/shared/ui';
import { useState } from 'react';
import { DialogFooter } from '../dialog-footer';
import { EditorForm } from '../editing/editor-form';
import { SampleNotice } from '../editing/sample-notice';
import { useEditor } from '../editing/use-editor';
import { keyOf, type Item } from '../kinds';
import { SlotCard } from '../pictures/slot-card';
import { useText } from '../text';
import { DeleteButton } from './delete-button';
import { subjectOf, type List } from './list';

export const NEW = '+';

interface Props {
  list: List;
  items: Item[];
  itemKey: string;
  onClose: () => void;
}

export function ItemDialog({ list, items, itemKey, onClose }: Props) {
  const t = useText();
  const kit = useKitText();
  const toast = useToast();
  const [confirm, question] = useConfirm();
  const item = items.find((each) => keyOf(list.kind, each) === itemKey);
  // The form stays up, with what was typed, when someone else deletes the row.
  const [opened] = useState(item);
  const editor = useEditor(subjectOf(list, itemKey, opened), items);
  const known = item ?? opened;
  const summary = known && list.summarise(known);

  function leave(): void {
    editor.discard();
    onClose();
  }

  async function close(): Promise<void> {
    const asked = {
      title: t('form.discardTitle'),
      confirmLabel: t('form.discard'),
      cancelLabel: t('form.keepEditing'),
    };
    if (!editor.isDirty || (await confirm({ ...asked, isDestructive: true }))) leave();
  }

  function onSaved(): void {
    toast({ title: t('form.saved'), tone: 'success' });
    onClose();
  }

  if (itemKey !== NEW && !known)
    return (
      <Dialog title={t(`lists.${list.kind}.title`)} onClose={onClose}>
        <Notice $tone="warning">{t('errors.content_gone')}</Notice>
      </Dialog>
    );
  return (
    <Dialog
      title={summary ? t('list.editItem', { name: summary.name }) : t(`lists.${list.kind}.add`)}
      width={52}
      onClose={close}
    >
      <SampleNotice kind={list.kind} item={item} />
      {item && summary?.slot && <SlotCard slot={summary.slot} name={t('pictures.picture')} isCompact />}
      <EditorForm editor={editor} onSaved={onSaved}>
        {item && <DeleteButton list={list} item={item} onDone={leave} />}
        <DialogFooter>
          <Button $variant="outline" onClick={close}>
            {kit('cancel')}
          </Button>
          <Button type="submit">{t(editor.isSaving ? 'form.saving' : 'form.save')}</Button>
        </DialogFooter>
      </EditorForm>
      {question}
    </Dialog>
  );
}
