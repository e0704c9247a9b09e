import { openedHere, useCloseDialog, type Drink } from '@pulso/shared';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { dialogInPage, drinkAt, linkOf } from './anchors';

interface OpenDrink {
  drink?: Drink;
  close: () => void;
}

/** The address says which drink is open, so it can be shared, and a tap made before scripts arrive is not lost. */
export function useOpenDrink(drinks: Drink[]): OpenDrink {
  const location = useLocation();
  const { pathname, search } = location;
  const navigate = useNavigate();
  const close = useCloseDialog({ pathname, search });
  const drink = drinkAt(location.hash, drinks);
  const slug = drink?.slug;
  const [wasShowing] = useState(() => Boolean(drink && dialogInPage(drink)));
  const lastOpen = useRef<{ slug: string; top: number }>(undefined);

  // Through the router, a card's link leaves a history entry that closing can step back from.
  const openLink = useEffectEvent((event: MouseEvent) => {
    const hash = (event.target as Element).closest('a[aria-haspopup=dialog]')?.getAttribute('href');
    if (!hash || !drinkAt(hash, drinks) || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (hash !== window.location.hash) void navigate({ pathname, search, hash }, { state: openedHere });
  });
  // From another page, a link to a drink would leave the menu scrolled as that page was.
  const arrive = useEffectEvent(() => {
    if (slug && location.state !== openedHere && !wasShowing) linkOf(slug)?.scrollIntoView({ block: 'center' });
  });
  useEffect(() => {
    arrive();
    const listener = (event: MouseEvent) => openLink(event);
    document.addEventListener('click', listener);
    return () => document.removeEventListener('click', listener);
  }, []);

  useEffect(() => {
    const left = lastOpen.current;
    lastOpen.current = slug ? { slug, top: scrollY } : undefined;
    if (slug) {
      // After Back, the browser puts the page in its place only once the dialog is open.
      const follow = (): void => void (lastOpen.current = { slug, top: scrollY });
      addEventListener('scroll', follow);
      return () => removeEventListener('scroll', follow);
    }
    if (!left) return;
    // The browser has nowhere to return focus after a shared link, or in Safari, which does not focus a clicked link.
    // And going back to a section's address jumps to that section, so this waits a frame and has the last word.
    const frame = requestAnimationFrame(() => {
      scrollTo({ top: left.top, behavior: 'instant' });
      linkOf(left.slug)?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [slug]);

  return { drink, close };
}
