import { ButtonAnchor, IconButton, Row, size } from '@pulso/shared/ui';
import { ArchiveRestore, Download, ExternalLink, Trash2 } from 'lucide-react';
import { styled } from 'styled-components';
import { useText } from '../text';
import { useAccess } from './access';
import { downloadName, type MediaFile } from './media-file';
import type { Deletion } from './use-deletion';

const IconAnchor = styled(ButtonAnchor).attrs({ $variant: 'quiet' })`
  width: ${size.target};
  padding: 0;
  font-size: 1.0625rem;
`;

interface Props {
  file: MediaFile;
  deletion: Deletion;
  /** After the file has left the list that it was in. */
  onGone?: () => void;
}

export function FileActions({ file, deletion, onGone }: Props) {
  const t = useText();
  const mayChange = useAccess().mayChange(file);
  const named = (action: 'open' | 'download' | 'delete' | 'restore' | 'destroy') => ({
    title: t(`actions.${action}`),
    'aria-label': `${t(`actions.${action}`)}: ${file.file_name}`,
  });
  const run = (act: Deletion['trash']) => async () => (await act([file])) && onGone?.();
  return (
    <Row $gap={0}>
      {!file.trashed_at && (
        <IconAnchor href={file.links.original} target="_blank" rel="noopener noreferrer" {...named('open')}>
          <ExternalLink />
        </IconAnchor>
      )}
      <IconAnchor href={file.links.download} download={downloadName(file)} {...named('download')}>
        <Download />
      </IconAnchor>
      {mayChange && file.trashed_at && (
        <IconButton {...named('restore')} onClick={run(deletion.restore)}>
          <ArchiveRestore />
        </IconButton>
      )}
      {mayChange && (
        <IconButton
          {...named(file.trashed_at ? 'destroy' : 'delete')}
          onClick={run(file.trashed_at ? deletion.destroy : deletion.trash)}
        >
          <Trash2 />
        </IconButton>
      )}
    </Row>
  );
}
