import { useFormat } from '@pulso/shared';
import { color, Dialog, Grid, IconButton, radius } from '@pulso/shared/ui';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import type { Photo } from '../../../challenge/rules/round';
import { useText } from '../../../challenge/text';
import { PrivatePhoto } from './private-photo';

const Print = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.2rem;
  font-size: 0.9375rem;
  font-weight: 600;
`;

const Thumbnail = styled.button`
  position: relative;
  display: grid;
  grid-column: 1 / -1;
  place-items: center;
  overflow: hidden;
  aspect-ratio: 3 / 4;
  padding: 0;
  border: 0;
  border-radius: ${radius.small};
  background: ${color.shade};

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
`;

export function Gallery({ photos, onDelete }: { photos: Photo[]; onDelete?: (photo: Photo) => void }) {
  const t = useText();
  const format = useFormat();
  const [enlarged, enlarge] = useState<Photo>();
  const dayOf = ({ day }: Photo) => ({ day: format.day(day, { month: 'short', day: 'numeric' }) });
  return (
    <>
      <Grid as="ul" role="list" $min={8} $gap={0.75} $keepEmpty>
        {photos.map((photo) => (
          <Print key={photo.id}>
            <Thumbnail type="button" aria-label={t('photos.enlarge', dayOf(photo))} onClick={() => enlarge(photo)}>
              <PrivatePhoto path={photo.path} alt="" />
            </Thumbnail>
            {dayOf(photo).day}
            {onDelete && (
              <IconButton aria-label={t('photos.deleteOf', dayOf(photo))} onClick={() => onDelete(photo)}>
                <Trash2 />
              </IconButton>
            )}
          </Print>
        ))}
      </Grid>
      {enlarged && (
        <Dialog title={t('photos.of', dayOf(enlarged))} onClose={() => enlarge(undefined)}>
          <PrivatePhoto path={enlarged.path} alt={t('photos.of', dayOf(enlarged))} />
        </Dialog>
      )}
    </>
  );
}
