import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BackendConfig } from '@pulso/shared/backend';
import { Hono } from 'hono';
import { proxy } from 'hono/proxy';
import { filesUnder, writeFiles } from '../../src/project';
import { requireLiveSite } from '../../src/publish/site-store';
import { alwaysFresh, releaseHeaders } from '../../src/serve/file-headers';
import { fileIn, fileReply } from '../../src/serve/file-reply';
import { handlerOf, listen } from '../../src/serve/listen';
import { fileRoutes, pageRoutes } from '../../src/serve/site-routes';
import type { RunningSite } from '../../trial/start-site';
import type { Boot } from 'shell/boot';
import { buildSingleApp, SINGLE_APP_BASE } from './single-app';

/** Structured data stays: it is text for search engines, and never runs. */
const withoutScripts = (html: string): string =>
  html.replace(/<script(?! type="application\/ld\+json")[^>]*>.*?<\/script>/gs, '');

/** The page's head, an empty root, and the app's script and the same content files fetched from the start. */
function clientRendered(html: string, entry: string): string {
  const bootJson = /id="boot">(.+?)<\/script>/s.exec(html)?.[1];
  if (!bootJson) return html;
  const boot: Boot = { ...(JSON.parse(bootJson) as Boot), rendered: undefined, worksOffline: false };
  const content = boot.ownContent ?? [boot.content[html.includes('<html lang="es"') ? 'es' : 'en']];
  const head = withoutScripts(html.slice(0, html.indexOf('</head>'))).replace(
    /<link rel="preload" as="image"[^>]*>|<style data-styled.*?<\/style>/gs,
    '',
  );
  const preloads = content.map((href) => `<link rel="preload" as="fetch" crossorigin href="${href}">`);
  const loads = `<script defer src="${entry}"></script>${preloads.join('')}`;
  return `${head}${loads}</head><body><div id="root"></div><script type="application/json" id="boot">${JSON.stringify(boot)}</script></body></html>`;
}

async function serveVariant(
  { dataDir, url: siteUrl }: RunningSite,
  folder: string,
  name: string,
  change: (html: string) => string,
): Promise<string> {
  const { publicFolder } = requireLiveSite(dataDir);
  const pages = filesUnder(publicFolder).filter((file) => file.endsWith('.html'));
  writeFiles(
    join(folder, name),
    Object.fromEntries(pages.map((file) => [file, change(readFileSync(join(publicFolder, file), 'utf8'))])),
  );
  const { url, open, server } = await listen(0);
  const config = (await (await fetch(`${siteUrl}/config.json`)).json()) as BackendConfig;
  const routes = new Hono()
    .route('/', fileRoutes(dataDir))
    // From its own origin, as ours is, or each call would cost it a preflight.
    .get('/config.json', (context) => context.json({ ...config, supabaseUrl: url }, 200, alwaysFresh))
    .all('/rest/*', ({ req }) => proxy(req.url.replace(url, siteUrl), { raw: req.raw }))
    .get('*', ({ req: { path, raw } }, next) => {
      const isScript = path.startsWith(SINGLE_APP_BASE);
      const file = isScript
        ? fileIn(folder, path)
        : fileIn(join(folder, name), path === '/' ? 'index.html' : `${path}.html`);
      return file ? fileReply(raw, file, isScript ? releaseHeaders : alwaysFresh) : next();
    })
    .route('/', pageRoutes(dataDir));
  open(handlerOf(routes));
  server.unref();
  return url;
}

/** Serves the two builds that ours is measured against, from the same pictures, fonts and server code. */
export async function serveRivals(site: RunningSite, folder: string): Promise<{ noScript: string; singleApp: string }> {
  const entry = await buildSingleApp(folder);
  return {
    noScript: await serveVariant(site, folder, 'no-script', withoutScripts),
    singleApp: await serveVariant(site, folder, 'client-rendered', (html) => clientRendered(html, entry)),
  };
}
