import { publishedAddress, type Content, type Services } from '@pulso/shared';
import type { Store } from '@pulso/shared/providers';
import type { TabContent } from '../content/tab-content';
import type { Place } from './navigation';

/**
 * A tab can stay open for days and never load another document, so it looks for newer content
 * after each move, and whenever it is shown or connected again.
 */
export function keepContentFresh(
  place: Store<Place>,
  contents: TabContent,
): Required<Pick<Services, 'refreshContent' | 'completeContent'>> {
  const shownAddress = (): string => publishedAddress(place.current().location.pathname);
  let lookedAt = shownAddress();

  async function swap(load: (address: string) => Promise<Content>): Promise<void> {
    const address = shownAddress();
    const content = await load(address);
    const isNews = content !== place.current().content || place.current().lacksContent;
    if (address === shownAddress() && isNews) place.set({ ...place.current(), content, lacksContent: undefined });
  }

  async function fetchNewer(): Promise<void> {
    await contents.renew(shownAddress());
    await swap((address) => contents.load(address));
  }

  // What the tab has will do until the next try.
  const look = (): void => void (navigator.onLine && fetchNewer().catch(() => {}));

  place.subscribe(() => {
    if (lookedAt !== shownAddress()) look();
    lookedAt = shownAddress();
  });
  document.addEventListener('visibilitychange', () => document.hidden || look());
  addEventListener('online', look);
  return { refreshContent: look, completeContent: () => swap((address) => contents.complete(address)) };
}
