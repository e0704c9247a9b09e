import { useAddressDialog } from '@pulso/shared';
import {
  Button,
  ButtonLink,
  color,
  Dialog,
  Grid,
  Muted,
  Notice,
  QueryState,
  radius,
  Row,
  Spinner,
  TextField,
} from '@pulso/shared/ui';
import { useDeferredValue, useState } from 'react';
import { styled } from 'styled-components';
import { LONGEST_SEARCH } from '../library/address';
import type { StoredFile } from '../library/media-file';
import { Thumbnail } from '../library/thumbnail';
import { useWording } from '../library/use-wording';
import { useText } from '../text';
import { useSlots, type Slot } from '../features/slots/api';
import { usePlacing } from '../features/slots/use-placing';
import { usePlaceable } from './api';
import { chooserText } from './text';
import { UploadButton } from './upload-button';

const AT_A_TIME = 24;

const Tile = styled.button`
  display: grid;
  gap: 0.25rem;
  padding: 0.25rem;
  border: 2px solid transparent;
  border-radius: ${radius.small};
  background: none;
  text-align: start;

  &:hover,
  &[aria-pressed='true'] {
    border-color: ${color.ink};
  }
  > span {
    aspect-ratio: 4 / 3;
    border-radius: 6px;
  }
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

function Choices({ slot, onChosen }: { slot: Slot; onChosen: () => void }) {
  const t = chooserText.useText();
  const library = useText();
  const { place, isBusy } = usePlacing();
  const [words, setWords] = useState('');
  const [most, setMost] = useState(AT_A_TIME);
  const kind = slot.kind === 'video' ? 'video' : 'image';
  const placeable = usePlaceable(kind, useDeferredValue(words.trim()), most + 1);

  async function choose(file: StoredFile | null): Promise<void> {
    if (isBusy) return;
    if (file?.id === slot.file?.id || (await place(slot, file, slot.file))) onChosen();
  }

  return (
    <>
      <Row $gap={0.5}>
        <UploadButton slot={slot.slot} kind={kind} onUploaded={choose} />
        {slot.file && (
          <Button $variant="outline" onClick={() => choose(null)}>
            {library(slot.hasArt ? 'slots.useArt' : 'slots.remove')}
          </Button>
        )}
        {slot.file && kind === 'image' && (
          <ButtonLink $variant="quiet" to={`/media?area=${slot.file.bucket_id}&file=${slot.file.id}`}>
            {library(slot.file.alt_text || slot.file.alt_text_es ? 'slots.editAlt' : 'slots.addAlt')}
          </ButtonLink>
        )}
      </Row>
      <TextField
        type="search"
        label={t('search')}
        maxLength={LONGEST_SEARCH}
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
      <QueryState query={placeable}>
        {(files) => (
          <>
            {files.length === 0 && <Muted>{t(words ? 'noMatch' : 'empty')}</Muted>}
            <Grid $min={8} $gap={0.35} $keepEmpty>
              {files.slice(0, most).map((file) => (
                <Tile
                  key={file.id}
                  type="button"
                  aria-label={`${library('slots.choose')}: ${file.file_name}`}
                  aria-pressed={file.id === slot.file?.id}
                  onClick={() => choose(file)}
                >
                  <Thumbnail file={file} />
                  <small>{file.file_name}</small>
                </Tile>
              ))}
            </Grid>
            {files.length > most && (
              <Button $variant="outline" onClick={() => setMost(most + AT_A_TIME)}>
                {t('more')}
              </Button>
            )}
          </>
        )}
      </QueryState>
    </>
  );
}

/** Fills the slot that `?slot=` names, over whichever screen shows this fragment. */
export default function PictureChooser() {
  const t = chooserText.useText();
  const library = useText();
  const wording = useWording();
  const { opened, close } = useAddressDialog('slot');
  const slots = useSlots();
  const slot = slots.data?.find((each) => each.slot === opened);
  const title = slot ? library(`slots.chooseFor.${slot.kind}`, { slot: wording.slot(slot) }) : t('title');
  return (
    <Dialog title={title} width={52} onClose={close}>
      <QueryState query={slots}>
        {() =>
          slot ? (
            <Choices slot={slot} onChosen={close} />
          ) : slots.isFetching ? (
            <Spinner />
          ) : (
            <Notice $tone="warning">{library('errors.slot_gone')}</Notice>
          )
        }
      </QueryState>
    </Dialog>
  );
}
