import { useErrorMessage, useToast } from '@pulso/shared';
import { Button, Card, Grid, Row, Stack, Subheading, useKitText } from '@pulso/shared/ui';
import { useState, type FormEvent } from 'react';
import { into } from '../../../library/address';
import { useAddress } from '../../../library/use-address';
import { useWording } from '../../../library/use-wording';
import { text, useText } from '../../../text';
import { useCreateFolder } from '../api';
import { FolderFields, isFolderName } from './folder-fields';

export function NewFolderPanel({ onClose }: { onClose: () => void }) {
  const t = useText();
  const kit = useKitText();
  const toast = useToast();
  const errorMessage = useErrorMessage(text);
  const wording = useWording();
  const [{ area, folder, tab, q, trash }, go] = useAddress();
  const [values, setValues] = useState(() => ({ id: crypto.randomUUID(), name: '', description: '' }));
  const creating = useCreateFolder();
  const name = values.name.trim().normalize();
  function submit(event: FormEvent): void {
    event.preventDefault();
    creating.mutate(
      { ...values, name, area, folder },
      {
        onSuccess() {
          toast({ title: t('toasts.folderCreated.title'), description: t('toasts.folderCreated.body', { name }) });
          // On the Upload tab it was made to take the files. Anywhere else it should come into view.
          if (tab === 'upload') go(into({ area, folder: `${folder}${name}/` }), { replace: true });
          else if (q || trash) go(into({ area, folder }));
          onClose();
        },
        onError(error) {
          const description = `${t('toasts.folderFailed.body')}. ${errorMessage(error)}`;
          toast({ tone: 'danger', title: t('toasts.folderFailed.title'), description });
        },
      },
    );
  }
  return (
    <Card as="form" onSubmit={submit}>
      <Stack>
        <Subheading>{t('folders.newIn', { place: wording.place(area, folder) })}</Subheading>
        <Grid>
          <FolderFields values={values} onChange={(change) => setValues({ ...values, ...change })} />
        </Grid>
        <Row>
          <Button type="submit" disabled={!isFolderName(name) || creating.isPending}>
            {t('folders.create')}
          </Button>
          <Button $variant="quiet" onClick={onClose}>
            {kit('cancel')}
          </Button>
        </Row>
      </Stack>
    </Card>
  );
}
