import { useSyncExternalStore } from 'react';

const reducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)');

function subscribe(onChange: () => void): () => void {
  const query = reducedMotion();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** False in published HTML too, so nothing that moves competes with the first paint. */
export function useMotionWelcome(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => !reducedMotion().matches,
    () => false,
  );
}
