import { ServicesProvider } from '../providers/services';
import { loadTranslations, type MessageSource } from '../text/define-text';
import { kitText } from '../text/kit-text';
import type { LazyComponent, Remote, RemoteRoute } from './remote';
import { CONTRACT_VERSION } from './version';

interface RemoteDefinition extends Pick<Remote, 'outlines'> {
  routes: RemoteRoute[];
  text: MessageSource[];
  fragments?: Record<string, LazyComponent>;
}

export function defineRemote({ routes, text, fragments = {}, outlines }: RemoteDefinition): Remote {
  return {
    contractVersion: CONTRACT_VERSION,
    routes,
    fragments,
    outlines,
    // The UI kit is bundled into each remote, so its words travel with it.
    translations: (language) => loadTranslations([kitText, ...text], language),
    Provider: ServicesProvider,
  };
}
