import { useAddressDialog, useToast } from '@pulso/shared';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Editor } from '../../../editing/use-editor';
import { useSlots } from '../../../pictures/api';
import { useText } from './text';

/** Opens the picture chooser. A new section has no slot until it is saved, so the draft may be saved first. */
export function useChoosing(editor: Editor): (slot: string) => void {
  const t = useText();
  const toast = useToast();
  const slots = useSlots();
  const chooser = useAddressDialog('slot');
  // Waiting for a render lets the same press add the item that the picture is for.
  const [wanted, setWanted] = useState<{ slot: string }>();

  const choose = useEffectEvent(async (slot: string) => {
    if (slots.data?.some((each) => each.slot === slot) || (await editor.save())) chooser.open(slot);
    else toast({ tone: 'danger', title: t('picture.notSaved') });
  });
  useEffect(() => void (wanted && choose(wanted.slot)), [wanted]);

  return (slot) => setWanted({ slot });
}
