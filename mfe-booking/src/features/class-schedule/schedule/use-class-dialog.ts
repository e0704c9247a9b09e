import { useAddressDialog, useSession } from '@pulso/shared';
import { useEffect } from 'react';
import { lateCode, useLateCode } from '../late-code';

const dialogCode = lateCode(() => import('../seat/open-class'));
const formCode = lateCode(() => import('../seat/seat-form'));

const signsOfLife = ['pointermove', 'pointerdown', 'keydown', 'scroll'];

/** The class that the address names, and its dialog, whose code is fetched at the first sign that someone is there. */
export function useClassDialog() {
  const dialog = useAddressDialog('class');
  const isMember = Boolean(useSession().person);
  useEffect(() => {
    const listening = new AbortController();
    function warm(): void {
      listening.abort();
      dialogCode.warm();
      if (isMember) formCode.warm();
    }
    for (const type of signsOfLife) addEventListener(type, warm, { signal: listening.signal, passive: true });
    return () => listening.abort();
  }, [isMember]);
  return { ...dialog, ...useLateCode(dialogCode, Boolean(dialog.opened)) };
}
