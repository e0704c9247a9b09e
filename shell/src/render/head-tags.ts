import { addressIn, languages, otherLanguage, type Content, type Language, type PageHead } from '@pulso/shared';
import { color } from '@pulso/shared/ui';
import { fullTitle } from '../pages/document-head';
import { describeBusiness } from './describe-business';
import { escapeHtml, jsonInScript, tag } from './html';

interface Facts {
  head: PageHead;
  content: Content;
  language: Language;
  siteUrl: string;
  /** The path that search engines should list. Without one, they are asked to list nothing. */
  canonical?: string;
}

function sharingTags({ head, content, language, siteUrl }: Facts, path: string): string[] {
  const picture = [head.picture, 'home-hero']
    .map((slot) => content.pictures[slot ?? ''])
    .find((found) => found?.social);
  const openGraph = {
    type: 'website',
    site_name: content.business.name,
    title: head.title,
    description: head.description ?? '',
    url: siteUrl + addressIn(language, path),
    locale: `${language}_US`,
    'locale:alternate': `${otherLanguage(language)}_US`,
    ...(picture && { image: siteUrl + picture.social, 'image:alt': picture.alt || head.title }),
  };
  const things = [describeBusiness(content, siteUrl), ...(head.structuredData ?? [])];
  return [
    tag('link', { rel: 'canonical', href: openGraph.url }),
    ...languages.map((hreflang) =>
      tag('link', { rel: 'alternate', hreflang, href: siteUrl + addressIn(hreflang, path) }),
    ),
    tag('link', { rel: 'alternate', hreflang: 'x-default', href: siteUrl + path }),
    ...Object.entries(openGraph).map(([name, value]) => tag('meta', { property: `og:${name}`, content: value })),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
    ...things.map(
      (thing) =>
        `<script type="application/ld+json">${jsonInScript({ '@context': 'https://schema.org', ...thing })}</script>`,
    ),
  ];
}

export function headTags(facts: Facts): string {
  const { head, content, canonical } = facts;
  return [
    `<title>${escapeHtml(fullTitle(head, content.business))}</title>`,
    tag('meta', { name: 'description', content: head.description ?? '' }),
    tag('meta', { name: 'theme-color', content: color.cream }),
    tag('link', { rel: 'icon', href: content.pictures.logo?.src ?? 'data:,' }),
    ...(canonical ? sharingTags(facts, canonical) : [tag('meta', { name: 'robots', content: 'noindex' })]),
  ].join('');
}
