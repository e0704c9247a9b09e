import type { Navigation } from '../navigation/navigation';

/** Registers the service worker, and tells it of what it could not see: the first load, and moves that load no document. */
export async function keepForOffline({ place }: Navigation): Promise<void> {
  try {
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    if (!workers) return;
    const isReturning = Boolean(workers.controller);
    workers.addEventListener(
      'controllerchange',
      () => isReturning && console.log('A new version is available. Please refresh the page.'),
    );
    await workers.register('/sw.js');
    const registration = await workers.ready;
    let told: string | undefined;
    const tell = (addresses: string[]): void => {
      if (told !== location.pathname) registration.active?.postMessage([location.pathname, ...addresses]);
      told = location.pathname;
    };
    tell(performance.getEntriesByType('resource').map(({ name }) => name));
    place.subscribe(() => tell([]));
  } catch (error) {
    console.warn('The service worker could not be registered:', error);
  }
}
