import type { ShowPreview } from '@pulso/shared/contract/preview';
import type { Boot } from '../boot';

/** The frame fires it on its own element, which only a page of the same origin can reach. */
export const PREVIEW_READY = 'preview-ready';

const PATIENCE_MS = 30_000;

/**
 * Starts a second copy of this tab's releases in a frame. Its document is written here and has no address, so the site's
 * pages can go on refusing every frame, and none of their inline scripts, which follow the saved language, runs in it.
 */
export function openPreview(frame: HTMLIFrameElement, boot: Boot): Promise<ShowPreview> {
  const page = document.implementation.createHTMLDocument();
  const add = (tag: string, fields: object) => page.body.append(Object.assign(page.createElement(tag), fields));
  for (const style of document.head.querySelectorAll('style:not([data-styled]), link[rel=stylesheet]'))
    page.head.append(style.cloneNode(true));
  const textContent = JSON.stringify({ ...boot, isPreview: true } satisfies Boot).replaceAll('<', '\\u003c');
  add('div', { id: 'root' });
  add('script', { id: 'boot', type: 'application/json', textContent });
  for (const src of boot.scripts) add('script', { src });
  return new Promise((resolve, reject) => {
    frame.addEventListener(PREVIEW_READY, (event) => resolve((event as CustomEvent<ShowPreview>).detail));
    setTimeout(reject, PATIENCE_MS, new Error('The preview did not start.'));
    frame.srcdoc = `<!doctype html>${page.documentElement.outerHTML}`;
  });
}
