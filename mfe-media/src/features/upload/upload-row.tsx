import { openedHere, useFormat } from '@pulso/shared';
import { useFailureMessage } from '@pulso/shared/forms';
import { Button, color, IconButton, radius, Row, useKitText } from '@pulso/shared/ui';
import { CircleAlert, CircleX, FileUp, X } from 'lucide-react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { ChooseButton } from '../../library/choose-button';
import { doubtAbout, type Choosing } from '../../library/media-file';
import { Frame, Thumbnail } from '../../library/thumbnail';
import { useAddress } from '../../library/address';
import { useWording } from '../../library/use-wording';
import { text, useText } from '../../text';
import { isActive, type Upload } from './upload-queue';
import type { Uploading } from './use-uploading';

const Line = styled.li<{ $needsCare: boolean }>`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.25rem 0.75rem;
  padding-block: 0.5rem;
  border-bottom: 1px solid ${color.line};

  ${Frame} {
    flex: none;
    width: 3.25rem;
    height: 3.25rem;
    border-radius: ${radius.small};
  }
  > div:first-of-type {
    flex: 1 1 9rem;
    min-width: 0;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  > div:last-of-type {
    margin-left: auto;
  }
  p {
    color: ${({ $needsCare }) => ($needsCare ? color.actionDeep : color.inkSoft)};
    font-size: 0.875rem;
    font-weight: ${({ $needsCare }) => ($needsCare ? 600 : 400)};
  }
`;

export const Bar = styled.progress`
  display: block;
  width: 100%;
  accent-color: ${color.ink};
`;

interface Props {
  upload: Upload;
  uploading: Uploading;
  choosing?: Choosing;
}

export function UploadRow({ upload, uploading: { queue, send }, choosing }: Props) {
  const t = useText();
  const kit = useKitText();
  const failureMessage = useFailureMessage(text);
  const wording = useWording();
  const format = useFormat();
  const [, , linkTo] = useAddress();
  const { file, stage, stored, progress, error, destination, note } = upload;
  const doubt = stage === 'done' && stored && doubtAbout(stored);
  const about = (label: string): string => `${label}: ${file.name}`;
  const status =
    stage === 'failed' || stage === 'refused'
      ? failureMessage(error)
      : t(`upload.stages.${stage}`, {
          size: wording.size(file.size),
          share: format.number(progress, { style: 'percent' }),
          name: stored?.file_name ?? '',
          place: stored ? wording.place(stored.bucket_id, stored.folder_path) : '',
        });
  const again = { failed: kit('retry'), cancelled: kit('retry'), duplicate: t('upload.anyway') }[stage as string];
  return (
    <Line $needsCare={Boolean(error || doubt || note) || stage === 'duplicate'}>
      {stored ? <Thumbnail file={stored} /> : <Frame>{error ? <CircleAlert /> : <FileUp />}</Frame>}
      <div>
        {stored ? (
          <Link to={linkTo({ file: stored.id })} state={openedHere}>
            {file.name}
          </Link>
        ) : (
          file.name
        )}
        <p>{status}</p>
        {again && destination && (
          <p>{t('upload.boundFor', { place: wording.place(destination.area, destination.folder) })}</p>
        )}
        {doubt && (
          <p>
            {t(`video.${doubt}`)} {t('video.remedy')}
          </p>
        )}
        {note && <p>{t(`upload.notes.${note}`)}</p>}
        {(stage === 'preparing' || stage === 'sending') && (
          <Bar aria-label={about(t('upload.progress'))} value={stage === 'sending' ? progress : undefined} />
        )}
      </div>
      <Row $gap={0.25}>
        {stored && choosing && <ChooseButton file={stored} choosing={choosing} />}
        {again && (
          <Button $variant="outline" aria-label={about(again)} onClick={() => send([upload])}>
            {again}
          </Button>
        )}
        {isActive(upload) ? (
          <IconButton title={kit('cancel')} aria-label={about(kit('cancel'))} onClick={() => queue.cancel([upload])}>
            <CircleX />
          </IconButton>
        ) : (
          <IconButton aria-label={about(t('upload.remove'))} onClick={() => queue.remove([upload])}>
            <X />
          </IconButton>
        )}
      </Row>
    </Line>
  );
}
