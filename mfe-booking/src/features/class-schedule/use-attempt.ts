import { useEffect, useEffectEvent, useState } from 'react';

/** Runs `fetch` once it is needed, and again on `retry`. */
export function useAttempt(fetch: (() => Promise<void>) | undefined, isNeeded: boolean) {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<'done' | 'failed'>();
  const start = useEffectEvent(() => {
    fetch?.().then(
      () => setOutcome('done'),
      () => setOutcome('failed'),
    );
  });
  useEffect(() => {
    if (isNeeded) start();
  }, [isNeeded, attempt]);
  function retry(): void {
    setOutcome(undefined);
    setAttempt(attempt + 1);
  }
  return { isWaiting: isNeeded && Boolean(fetch) && !outcome, hasFailed: isNeeded && outcome === 'failed', retry };
}
