import { useAddressDialog, useSession, useTextLoader } from '@pulso/shared';
import { useEffect, useState } from 'react';
import { lateCode, useLateCode } from '../late-code';
import { seatText } from '../seat/text';

const formCode = lateCode(() => import('../seat/household-seats'));

const signsOfLife = ['pointermove', 'pointerdown', 'keydown', 'scroll'];

/** The class that the address names, and its dialog, whose code and words are fetched at the first sign of life. */
export function useClassDialog() {
  const dialog = useAddressDialog('class');
  const isMember = Boolean(useSession().person);
  const loadWords = useTextLoader(seatText);
  const [dialogCode] = useState(() =>
    lateCode(async () => (await Promise.all([import('../seat/open-class'), loadWords()]))[0]),
  );
  useEffect(() => {
    const listening = new AbortController();
    function warm(): void {
      listening.abort();
      dialogCode.warm();
      if (isMember) formCode.warm();
    }
    for (const type of signsOfLife) addEventListener(type, warm, { signal: listening.signal, passive: true });
    return () => listening.abort();
  }, [isMember, dialogCode]);
  return { ...dialog, ...useLateCode(dialogCode, Boolean(dialog.opened)) };
}
