import { useCallback, useSyncExternalStore } from 'react';
import { useServices } from './services';

const never = () => () => {};

/** False in published HTML and while it hydrates. Anything read from the browser waits for it. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

/** The time, rounded down to a step and kept current. While hydrating it is the time that the page was published. */
export function useNow(stepMs = 60_000): number {
  const { renderedAt } = useServices();
  const subscribe = useCallback(
    (onTick: () => void) => {
      const timer = setInterval(onTick, Math.min(stepMs / 4, 5000));
      return () => clearInterval(timer);
    },
    [stepMs],
  );
  return useSyncExternalStore(
    subscribe,
    () => Math.floor(Date.now() / stepMs) * stepMs,
    () => renderedAt,
  );
}
