import { useOutcomeToast } from '@pulso/shared/forms';
import { color, Grid, IconButton, useConfirm } from '@pulso/shared/ui';
import { Folder as FolderIcon, Pencil, Trash2 } from 'lucide-react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useAccess } from '../../../library/access';
import { into, useAddress } from '../../../library/address';
import type { Folder } from '../../../library/media-file';
import { useWording } from '../../../library/use-wording';
import { text, useText } from '../../../text';
import { useDeleteFolder } from '../api';
import { shelfItem } from '../shelf';

const Item = styled.li`
  ${shelfItem}
  align-items: center;
  padding-right: 0.25rem;

  > a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.65rem;
    min-height: 3.6rem;
    padding: 0.4rem 0 0.4rem 0.9rem;

    svg {
      fill: ${color.highlight};
    }
    span {
      min-width: 0;
    }
  }
`;

interface Props {
  folders: Folder[];
  isReadOnly: boolean;
  onEdit: (folder: Folder) => void;
}

export function Folders({ folders, isReadOnly, onEdit }: Props) {
  const t = useText();
  const tell = useOutcomeToast(text);
  const wording = useWording();
  const { mayChange } = useAccess();
  const [{ q, view }, , linkTo] = useAddress();
  const [confirm, question] = useConfirm();
  const deleteFolder = useDeleteFolder().mutateAsync;
  async function remove(folder: Folder): Promise<void> {
    const name = folder.folder_name;
    const isSure = await confirm({
      title: t('folders.deleteQuestion', { name }),
      body: t('folders.deleteBody'),
      confirmLabel: t('folders.delete'),
      isDestructive: true,
    });
    if (!isSure) return;
    await tell(deleteFolder(folder), {
      success: { title: t('toasts.folderDeleted.title'), description: t('toasts.folderDeleted.body', { name }) },
      failure: t('toasts.deleteFailed.title'),
    });
  }
  return (
    <>
      <Grid
        as="ul"
        role="list"
        aria-label={t('browse.folderList')}
        $min={view === 'grid' ? 17 : 80}
        $gap={0.5}
        $keepEmpty
      >
        {folders.map((folder) => {
          const { id, bucket_id: area, folder_name: name } = folder;
          const named = (label: string) => ({ title: label, 'aria-label': `${label}: ${name}` });
          return (
            <Item key={id}>
              <Link to={linkTo(into({ area, folder: folder.folder_path }))} title={name}>
                <FolderIcon size={28} strokeWidth={1.5} />
                <span>
                  <strong>{name}</strong>
                  <small>{q.trim() ? wording.place(area, folder.parent_folder ?? '') : folder.description}</small>
                </span>
              </Link>
              {!isReadOnly && mayChange(folder) && (
                <>
                  <IconButton {...named(t('folders.edit'))} onClick={() => onEdit(folder)}>
                    <Pencil />
                  </IconButton>
                  <IconButton {...named(t('folders.delete'))} onClick={() => void remove(folder)}>
                    <Trash2 />
                  </IconButton>
                </>
              )}
            </Item>
          );
        })}
      </Grid>
      {question}
    </>
  );
}
