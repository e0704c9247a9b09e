import type { Language, PublishStatus } from '@pulso/shared';
import { CONTENT_INDEX_FILE, type ContentIndex } from '@pulso/shared/contract/content-index';
import { Hono } from 'hono';
import type { ContentSource } from '../publish/content-source';

export const devContentUrls: Record<Language, string> = { en: '/content/en.json', es: '/content/es.json' };

/** In development nothing is published: each page load reads the content afresh. */
export function contentRoutes(source: Pick<ContentSource, 'read' | 'revision'>): Hono {
  return new Hono()
    .get('/content.json', async (context) => context.json(await source.read()))
    .get(devContentUrls.en, async (context) => context.json((await source.read()).en))
    .get(devContentUrls.es, async (context) => context.json((await source.read()).es))
    .get(`/${CONTENT_INDEX_FILE}`, async (context) => {
      const query = `?revision=${await source.revision()}`;
      const whole = { en: devContentUrls.en + query, es: devContentUrls.es + query };
      return context.json({ whole, pages: {}, releases: '' } satisfies ContentIndex);
    })
    .get('/publish-status.json', async (context) =>
      context.json({
        revision: await source.revision(),
        publishedAt: new Date().toISOString(),
      } satisfies PublishStatus),
    );
}
