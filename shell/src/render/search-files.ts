import { languages, type Language } from '@pulso/shared';
import { escapeHtml } from './html';

export function sitemap(siteUrl: string, pages: Record<Language, string>[]): string {
  const urls = pages.flatMap((page) => {
    const addresses = languages.map((language) => ({ language, url: escapeHtml(siteUrl + page[language]) }));
    const links = addresses.map(
      ({ language, url }) => `<xhtml:link rel="alternate" hreflang="${language}" href="${url}"/>`,
    );
    return addresses.map(({ url }) => `<url><loc>${url}</loc>${links.join('')}</url>\n`);
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${urls.join('')}</urlset>
`;
}

/** Signed-in areas are not disallowed: a crawler must fetch a page to see its `noindex`. */
export const robots = (siteUrl: string): string => `User-agent: *\nAllow: /\n\nSitemap: ${siteUrl}/sitemap.xml\n`;
