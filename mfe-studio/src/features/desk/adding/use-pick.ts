import { useState } from 'react';
import type { Steps } from '../use-steps';

/** Seats someone from a dialog that is no form, and gives it the failure to show. */
export function usePick(steps: Steps): [(...asked: Parameters<Steps['seat']>) => void, unknown] {
  const [error, setError] = useState<unknown>();
  function pick(...asked: Parameters<Steps['seat']>): void {
    if (steps.isSeating) return;
    setError(undefined);
    steps.seat(...asked).catch(setError);
  }
  return [pick, error];
}
