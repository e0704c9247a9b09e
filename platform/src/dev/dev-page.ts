import type { RemoteDirectory } from '@pulso/shared';
import { splitAddress } from '@pulso/shared/contract/language';
import { htmlDocument } from 'shell/render/document';
import { devContentUrls } from './content-routes';

/**
 * Each app brings its own React Refresh runtime, and one that loads after React finds it only through this hook.
 * The hook that they would install themselves does not remember the renderer.
 */
const rememberRenderer = `<script>window.__REACT_DEVTOOLS_GLOBAL_HOOK__ ??= {
  renderers: new Map(), supportsFiber: true,
  inject(renderer) { this.renderers.set(this.renderers.size + 1, renderer); return this.renderers.size; },
  onScheduleFiberRoot() {}, onCommitFiberRoot() {}, onCommitFiberUnmount() {},
}</script>`;

/** An empty frame that the local shell fills in the browser. */
export function devPage(url: URL, base: string, remotes: RemoteDirectory): string {
  return htmlDocument({
    language: splitAddress(url.pathname).language,
    head: `<link rel="icon" href="data:,"><style id="brand"></style>${rememberRenderer}`,
    body: '',
    base,
    boot: {
      remotes,
      content: devContentUrls,
      renderedAt: Date.now(),
      scripts: [`${base}shell.js`],
      preloads: [],
      siteUrl: url.origin,
      worksOffline: false,
    },
  });
}
