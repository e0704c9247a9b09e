import { Dialog, Notice } from '@pulso/shared/ui';
import { useState } from 'react';
import { EditorDialog } from '../editing/editor-dialog';
import { SampleNotice } from '../editing/sample-notice';
import { useEditor } from '../editing/use-editor';
import { keyOf, type Item } from '../kinds';
import { SlotCard } from '../pictures/slot-card';
import { PreviewEditor } from '../preview/preview-editor';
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
  const item = items.find((each) => keyOf(list.kind, each) === itemKey);
  // The form stays up, with what was typed, when someone else deletes the row.
  const [opened] = useState(item);
  const { alongside } = list;
  const editor = useEditor(subjectOf(list, itemKey, opened), [...items, ...(alongside?.rows ?? [])]);
  const parts = alongside?.partsOf?.(itemKey).map((part) => ({ kind: alongside.kind, item: part }));
  const known = item ?? opened;
  const summary = known && list.summarise(known);

  function leave(): void {
    editor.discard();
    onClose();
  }

  if (itemKey !== NEW && !known)
    return (
      <Dialog title={t(`lists.${list.kind}.title`)} onClose={onClose}>
        <Notice $tone="warning">{t('errors.content_gone')}</Notice>
      </Dialog>
    );
  const form = {
    title: summary ? t('list.editItem', { name: summary.name }) : t(`lists.${list.kind}.add`),
    editor,
    onClose,
    action: item && <DeleteButton list={list} item={item} onDone={leave} />,
  };
  if (list.preview) return <PreviewEditor {...form} preview={list.preview(known)} />;
  return (
    <EditorDialog {...form}>
      <SampleNotice kind={list.kind} item={item} parts={parts} />
      {item && summary?.slot && <SlotCard slot={summary.slot} name={t('pictures.picture')} isCompact />}
    </EditorDialog>
  );
}
