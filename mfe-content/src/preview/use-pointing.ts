import { useEffect, useEffectEvent } from 'react';
import { mark, reveal } from './marks';
import { elementsShowing, fieldShownBy, hasOwnText, type Texts } from './matching';
import { pictureAt, picturesIn, slotOf } from './pictures';

export interface Pointing {
  texts: Texts;
  /** The name of the field that was last focused. */
  focused?: string;
  /** The slots that hold a file of the owner's. */
  placed: string[];
  onField(name: string): void;
  onPicture(slot: string): void;
  /** Told the slots whose pictures the page shows. */
  onSlots(slots: string[]): void;
}

/** Ties a previewed page to its form, both ways. */
export function usePointing(
  page: Document | undefined,
  { texts, focused, placed, onField, onPicture, onSlots }: Pointing,
) {
  const follow = useEffectEvent((event: MouseEvent) => {
    if (!page) return;
    const target = event.target as Element;
    const field = hasOwnText(target) ? fieldShownBy(target, texts) : undefined;
    const picture = hasOwnText(target) || target.closest('button') ? undefined : pictureAt(page, event, placed);
    const pointed = field?.element ?? picture;
    if (event.type !== 'click') return mark(page, 'data-pointed-at', pointed ? [pointed] : []);
    if (field) onField(field.name);
    else if (picture) onPicture(slotOf(picture));
  });

  const markFocused = useEffectEvent(() => {
    if (!page) return;
    const text = texts[focused ?? ''] ?? '';
    const found = elementsShowing(page, text);
    const alike = Object.keys(texts).filter((name) => texts[name] === text);
    const own = alike.length === found.length ? found.filter((_, place) => alike[place] === focused) : found;
    mark(page, 'data-being-edited', own);
    if (own[0]) reveal(own[0]);
  });

  const takeStock = useEffectEvent(() => page && onSlots([...new Set(picturesIn(page).map(slotOf))]));

  useEffect(() => {
    if (!page) return undefined;
    const listening = new AbortController();
    // On the window, since the frame stops a click on a link from going any further.
    for (const type of ['click', 'mousemove'] as const)
      page.defaultView?.addEventListener(type, (event) => follow(event), { capture: true, signal: listening.signal });
    page.addEventListener('mouseout', () => mark(page, 'data-pointed-at', []), { signal: listening.signal });
    const changes = new MutationObserver(() => {
      takeStock();
      markFocused();
    });
    changes.observe(page.body, { subtree: true, childList: true, characterData: true });
    return () => {
      listening.abort();
      changes.disconnect();
    };
  }, [page]);

  useEffect(() => markFocused(), [focused]);
}
