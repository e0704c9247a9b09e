import { useEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';

/** On a new page: scrolls to the top unless the address has a hash, and starts the keyboard at the content. */
export function useArrival(main: RefObject<HTMLElement | null>, isReturn: boolean): void {
  const { pathname, hash } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    if (isReturn) return;
    const anchor = hash && document.getElementById(hash.slice(1));
    const isStill = Boolean(hash) || matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (anchor) anchor.scrollIntoView();
    else scrollTo({ top: 0, behavior: isStill ? 'instant' : 'smooth' });
  }, [pathname, hash, isReturn, main]);
}
