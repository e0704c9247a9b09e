import { useToast } from '@pulso/shared';
import { useState } from 'react';
import { FolderSelect } from '../../../library/folder-select';
import { FormDialog } from '../../../library/form-dialog';
import type { Folder } from '../../../library/media-file';
import { useText } from '../../../text';
import { useEditFolder, type FolderValues } from '../api';
import { FolderFields, isFolderName } from './folder-fields';

export function FolderDialog({ folder, onClose }: { folder: Folder; onClose: () => void }) {
  const t = useText();
  const toast = useToast();
  const editing = useEditFolder();
  const [values, setValues] = useState<FolderValues>({
    id: folder.id,
    area: folder.bucket_id,
    folder: folder.parent_folder ?? '',
    name: folder.folder_name,
    description: folder.description ?? '',
  });
  const change = (changed: Partial<FolderValues>): void => setValues({ ...values, ...changed });
  function onSaved(): void {
    toast({ title: t('toasts.folderSaved') });
    onClose();
  }
  return (
    <FormDialog
      title={t('folders.edit')}
      submitLabel={t('actions.save')}
      isReady={isFolderName(values.name)}
      saving={editing}
      // Moving the last folder out of a list takes this dialog with it. A failure is shown from `editing`.
      onSubmit={() => void editing.mutateAsync(values).then(onSaved, () => {})}
      onClose={onClose}
    >
      <FolderFields values={values} onChange={change} />
      <FolderSelect
        label={t('folders.parent')}
        area={values.area}
        outside={folder.folder_path}
        value={values.folder}
        onChange={(parent) => change({ folder: parent })}
      />
    </FormDialog>
  );
}
