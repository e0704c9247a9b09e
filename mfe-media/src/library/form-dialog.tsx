import { useErrorMessage } from '@pulso/shared';
import { Button, Dialog, DialogActions, Notice, Stack, useKitText } from '@pulso/shared/ui';
import type { FormEvent, ReactNode } from 'react';
import { text } from '../text';

interface Props {
  title: string;
  submitLabel: string;
  isReady?: boolean;
  saving: { isPending: boolean; error: unknown };
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, submitLabel, isReady = true, saving, onSubmit, onClose, children }: Props) {
  const kit = useKitText();
  const errorMessage = useErrorMessage(text);
  function submit(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <Dialog title={title} onClose={onClose} width={30}>
      <Stack as="form" onSubmit={submit}>
        {children}
        {saving.error != null && <Notice $tone="danger">{errorMessage(saving.error)}</Notice>}
        <DialogActions>
          <Button $variant="outline" onClick={onClose}>
            {kit('cancel')}
          </Button>
          <Button type="submit" disabled={!isReady || saving.isPending}>
            {submitLabel}
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
