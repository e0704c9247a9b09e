import { useToast } from '@pulso/shared';
import { useState } from 'react';
import { FormDialog } from '../../../library/form-dialog';
import { parseTags } from '../../../library/tags';
import { TagsField } from '../../../library/tags-field';
import { useText } from '../../../text';
import { useTagFiles } from '../api';

export function TagDialog({ ids, onDone, onClose }: { ids: string[]; onDone: () => void; onClose: () => void }) {
  const t = useText();
  const toast = useToast();
  const [toAdd, setToAdd] = useState('');
  const [toRemove, setToRemove] = useState('');
  const tagging = useTagFiles();
  const change = { file_ids: ids, added: parseTags(toAdd), removed: parseTags(toRemove) };
  function onSuccess(): void {
    toast({ title: t('toasts.tagged', { count: ids.length }) });
    onDone();
  }
  return (
    <FormDialog
      title={t('selection.tagTitle', { count: ids.length })}
      submitLabel={t('actions.save')}
      isReady={change.added.length + change.removed.length > 0}
      saving={tagging}
      onSubmit={() => tagging.mutate(change, { onSuccess })}
      onClose={onClose}
    >
      <TagsField label={t('selection.addTags')} value={toAdd} onChange={setToAdd} />
      <TagsField label={t('selection.removeTags')} value={toRemove} onChange={setToRemove} />
    </FormDialog>
  );
}
