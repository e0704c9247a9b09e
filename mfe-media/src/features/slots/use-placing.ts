import { useOutcomeToast } from '@pulso/shared/forms';
import { doubtAbout, type SlotFacts, type StoredFile } from '../../library/media-file';
import { useWording } from '../../library/use-wording';
import { text, useText } from '../../text';
import { usePlacePicture } from './api';
import { isDraftSlot } from '../../library/own-page-slots';

export interface Placing {
  isBusy: boolean;
  /** With no file, the slot shows its built-in art, if it has any. `previous` is what the screen shows there, and what Undo puts back. */
  place(slot: SlotFacts, file: StoredFile | null, previous: StoredFile | null): Promise<boolean>;
}

function outcomeOf({ slot, hasArt }: SlotFacts, file: StoredFile | null) {
  if (isDraftSlot(slot)) return 'drafted';
  if (file) return 'placed';
  return hasArt ? 'artRestored' : 'removed';
}

export function usePlacing(): Placing {
  const t = useText();
  const tell = useOutcomeToast(text);
  const wording = useWording();
  const { mutateAsync, isPending } = usePlacePicture();
  const place: Placing['place'] = (slot, file, previous) => {
    const names = { slot: wording.slot(slot), name: file?.file_name ?? '' };
    const doubt = file && doubtAbout(file);
    const kind = outcomeOf(slot, file);
    const outcome = t(`toasts.${kind}.body`, names);
    return tell(mutateAsync({ slot: slot.slot, fileId: file?.id ?? null, seenId: previous?.id ?? null }), {
      success: {
        title: t(`toasts.${kind}.title`),
        description: doubt ? `${outcome} ${t('toasts.placed.doubt')}` : outcome,
        action: { label: t('actions.undo'), run: () => void place(slot, previous, file) },
      },
      failure: t('toasts.placeFailed'),
    });
  };
  return { place, isBusy: isPending };
}
