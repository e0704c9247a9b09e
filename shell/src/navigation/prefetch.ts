import { splitAddress } from '@pulso/shared';
import type { Navigation, Preparation } from './navigation';

/** Starts loading a link's page when a pointer, finger or focus reaches the link. */
export function prefetchOnIntent({ place }: Navigation, prepare: Preparation): void {
  const tried = new Set<string>();
  function prefetch({ target }: Event): void {
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== location.origin || link.pathname === location.pathname || tried.has(link.pathname)) return;
    tried.add(link.pathname);
    const { language, path } = splitAddress(link.pathname);
    // The move itself tries again, and says if it fails.
    if (language === place.current().language) prepare.page(path, place.current())?.catch(() => {});
  }
  for (const type of ['mouseover', 'touchstart', 'focusin'])
    document.addEventListener(type, prefetch, { passive: true });
}
