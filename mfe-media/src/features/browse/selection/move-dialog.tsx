import { useToast } from '@pulso/shared';
import { useState } from 'react';
import { useChangeFiles } from '../../../library/api';
import type { Place } from '../../../library/areas';
import { FolderSelect } from '../../../library/folder-select';
import { FormDialog } from '../../../library/form-dialog';
import { useWording } from '../../../library/use-wording';
import { useText } from '../../../text';

interface Props {
  ids: string[];
  from: Place;
  onDone: () => void;
  onClose: () => void;
}

export function MoveDialog({ ids, from, onDone, onClose }: Props) {
  const t = useText();
  const toast = useToast();
  const wording = useWording();
  const [folder, setFolder] = useState(from.folder);
  const moving = useChangeFiles();
  const count = ids.length;
  function onSuccess(): void {
    toast({ title: t('toasts.moved', { count }), description: wording.place(from.area, folder) });
    onDone();
  }
  return (
    <FormDialog
      title={t('selection.moveTitle', { count })}
      submitLabel={t('actions.move')}
      saving={moving}
      onSubmit={() => moving.mutate({ ids, columns: { folder_path: folder } }, { onSuccess })}
      onClose={onClose}
    >
      <FolderSelect label={t('selection.moveTo')} area={from.area} value={folder} onChange={setFolder} />
    </FormDialog>
  );
}
