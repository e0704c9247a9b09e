import { ServicesProvider } from '../providers/services';
import { loadTranslations, type MessageSource } from '../text/define-text';
import { kitText } from '../text/kit-text';
import type { LazyComponent, Remote, RemoteRoute, Uses } from './remote';
import { CONTRACT_VERSION } from './version';

interface RemoteDefinition extends Pick<Remote, 'outlines' | 'fragmentUses' | 'inlineScripts'> {
  routes: RemoteRoute[];
  text: MessageSource[];
  fragments?: Record<string, LazyComponent>;
}

/** For a page or a fragment that shows none of the lists. */
export const noLists: Uses = () => ({});

export function defineRemote({ routes, text, fragments = {}, ...optional }: RemoteDefinition): Remote {
  return {
    contractVersion: CONTRACT_VERSION,
    routes,
    fragments,
    ...optional,
    // The UI kit is bundled into each remote, so its words travel with it.
    translations: (language, only = text) => loadTranslations([kitText, ...only], language),
    Provider: ServicesProvider,
  };
}
