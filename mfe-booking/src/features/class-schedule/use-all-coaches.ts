import { useServices } from '@pulso/shared';
import { useEffect, useEffectEvent, useState } from 'react';

/** Fetches the coaches that the page was published without. True until they are in, or could not be had. */
export function useAllCoaches(isNeeded: boolean): boolean {
  const { completeContent } = useServices();
  const [isSettled, setSettled] = useState(false);
  const complete = useEffectEvent(() => {
    const settle = () => setSettled(true);
    completeContent?.().then(settle, settle);
  });
  useEffect(() => {
    if (isNeeded) complete();
  }, [isNeeded]);
  return isNeeded && Boolean(completeContent) && !isSettled;
}
