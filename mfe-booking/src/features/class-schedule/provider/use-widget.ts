import { handOffs, splitAddress, useContent } from '@pulso/shared';
import { useEffect, useLayoutEffect, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';
import { collectLeftovers } from './collect-leftovers';
import { keepOneEntry } from './keep-one-entry';
import { loadWidget, removeScript, scriptAddress } from './load-widget';
import { renewPolicyFor } from './renew-policy';

const PATIENCE_MS = 6000;

export type Status = 'loading' | 'slow' | 'failed' | 'ready';

/** Runs the provider's widget in `container` for as long as the page shows, and leaves nothing of it behind. */
export function useWidget(
  host: string,
  container: RefObject<HTMLElement | null>,
  setStatus: (status: Status) => void,
): void {
  const { schedule } = handOffs(useContent().booking);
  // The widget reads the address when it starts, so a link to another hand-off starts it afresh.
  const { key, pathname } = useLocation();

  useEffect(() => renewPolicyFor(host), [host]);
  useLayoutEffect(() => {
    const element = container.current;
    const undo = [keepOneEntry(stop)];
    let hasLeft = false;
    const timer = setTimeout(() => setStatus('slow'), PATIENCE_MS);
    loadWidget(host)
      .then((Widget) => {
        if (hasLeft) return;
        if (!location.hash.startsWith('#/'))
          history.replaceState(history.state, '', schedule.slice(schedule.indexOf('#')));
        undo.push(collectLeftovers(scriptAddress(host), () => new Widget(host)));
        setStatus('ready');
      })
      .catch(() => hasLeft || setStatus('failed'))
      .finally(() => clearTimeout(timer));
    function stop(): void {
      hasLeft = true;
      clearTimeout(timer);
      for (const step of undo.splice(0)) step();
      element?.replaceChildren();
      removeScript(host);
    }
    // Back reaches the widget before this page is taken down, and it would write its screen into the next address.
    function onReturn({ state }: PopStateEvent): void {
      const entry = (state as { key?: string } | null)?.key ?? 'default';
      if (entry !== key || splitAddress(location.pathname).path !== pathname) stop();
    }
    addEventListener('popstate', onReturn);
    undo.push(() => removeEventListener('popstate', onReturn));
    return stop;
  }, [host, schedule, key, pathname, container, setStatus]);
}
