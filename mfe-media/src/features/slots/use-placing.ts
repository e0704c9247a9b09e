import { useErrorMessage, useToast } from '@pulso/shared';
import type { SlotFacts, StoredFile } from '../../library/media-file';
import { useWording } from '../../library/use-wording';
import { text, useText } from '../../text';
import { usePlacePicture } from './api';

export interface Placing {
  isBusy: boolean;
  /** With no file, the slot shows its built-in art. `previous` is what Undo puts back. */
  place(slot: SlotFacts, file: StoredFile | null, previous?: StoredFile | null): Promise<boolean>;
}

export function usePlacing(): Placing {
  const t = useText();
  const toast = useToast();
  const errorMessage = useErrorMessage(text);
  const wording = useWording();
  const { mutateAsync, isPending } = usePlacePicture();
  const place: Placing['place'] = async (slot, file, previous) => {
    try {
      await mutateAsync({ slot: slot.slot, fileId: file?.id ?? null });
    } catch (error) {
      toast({ tone: 'danger', title: t('toasts.placeFailed'), description: errorMessage(error) });
      return false;
    }
    const names = { slot: wording.slot(slot), name: file?.file_name ?? '' };
    toast({
      title: t(file ? 'toasts.placed.title' : 'toasts.artRestored.title'),
      description: t(file ? 'toasts.placed.body' : 'toasts.artRestored.body', names),
      action: previous === undefined ? undefined : { label: t('actions.undo'), run: () => void place(slot, previous) },
    });
    return true;
  };
  return { place, isBusy: isPending };
}
