import { useFormat } from '@pulso/shared';
import { Muted } from '@pulso/shared/ui';
import { endingOf } from '../../library/media-file';
import { useWording } from '../../library/use-wording';
import { useText } from '../../text';
import type { DetailedFile } from './api';

export function FileFacts({ file }: { file: DetailedFile }) {
  const t = useText();
  const format = useFormat();
  const wording = useWording();
  const { width, height, uploader } = file;
  const facts = [endingOf(file.file_path).toUpperCase(), wording.size(file.file_size), width && `${width} × ${height}`];
  const date = format.dateTime(file.created_at);
  return (
    <div>
      <strong>{facts.filter(Boolean).join(' · ')}</strong>
      <Muted>{uploader ? t('details.uploadedBy', { date, uploader }) : t('details.uploaded', { date })}</Muted>
    </div>
  );
}
