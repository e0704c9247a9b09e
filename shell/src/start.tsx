import { addressIn, splitAddress } from '@pulso/shared';
import { createEnvironment } from '@pulso/shared/providers';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './app';
import type { Boot } from './boot';
import { Composer, type RemoteSource } from './compose/composer';
import { atMost } from './compose/patience';
import { browserLocation, createNavigation } from './navigation/navigation';
import { prefetchOnIntent } from './navigation/prefetch';
import { createPreparation, loadLanguage } from './navigation/preparation';
import { keepForOffline } from './offline/register';

/** A slow remote holds up the header, and a slow fragment its page, no longer than this. */
const PAGE_WAIT_MS = 4000;
const FRAGMENT_WAIT_MS = 1500;

/** Loads what the page needs, and only then takes over its HTML, so that a slow or dead remote wipes nothing. */
export async function start(boot: Boot, remotes: RemoteSource, root: HTMLElement): Promise<void> {
  const environment = createEnvironment();
  const composer = new Composer(remotes, environment.i18n);
  const prepare = createPreparation(boot, environment, composer);
  const { language, path } = splitAddress(location.pathname);
  const content = await loadLanguage(boot, environment, language);
  const isPublished = boot.rendered === addressIn(language, path);
  const target = composer.pageTarget(path, language, content);
  if (target && !composer.isSignedInOnly(target)) {
    await atMost(PAGE_WAIT_MS, composer.prepare(target));
    await atMost(FRAGMENT_WAIT_MS, composer.prepareFragments(target));
  }

  const place = { location: browserLocation(), language, content, isReturn: false };
  const navigation = createNavigation(place, prepare);
  const areas = isPublished ? [...root.querySelectorAll<HTMLElement>('[data-area]')] : [];
  const publishedHtml = new Map(areas.map((area) => [area.dataset.area ?? '', area.innerHTML]));
  const app = (
    <App
      environment={environment}
      composition={{ composer, publishedHtml, siteUrl: boot.siteUrl }}
      navigation={navigation}
      published={{ ...place, location: { ...place.location, search: '', hash: '', state: null } }}
      renderedAt={boot.renderedAt}
    />
  );
  if (isPublished) hydrateRoot(root, app);
  else createRoot(root).render(app);
  prefetchOnIntent(navigation, prepare);
  if (boot.worksOffline) void keepForOffline(navigation);
}

