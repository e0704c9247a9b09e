import { languages, otherLanguage, type Content, type Language, type PageHead } from '@pulso/shared';
import { color } from '@pulso/shared/ui';
import { fullTitle } from '../pages/document-head';
import { describeBusiness } from './describe-business';
import { escapeHtml, jsonInScript, tag } from './html';

interface Facts {
  head: PageHead;
  content: Content;
  language: Language;
  siteUrl: string;
  /** What search engines should list. Without them, they are asked to list nothing. */
  addresses?: Record<Language, string>;
}

function sharingTags({ head, content, language, siteUrl }: Facts, addresses: Record<Language, string>): string[] {
  const picture = [head.picture, 'home-hero']
    .map((slot) => content.pictures[slot ?? ''])
    .find((found) => found?.social);
  const openGraph = {
    type: 'website',
    site_name: content.business.name,
    title: head.title,
    description: head.description ?? '',
    url: siteUrl + addresses[language],
    locale: `${language}_US`,
    'locale:alternate': `${otherLanguage(language)}_US`,
    ...(picture && { image: siteUrl + picture.social, 'image:alt': picture.alt || head.title }),
  };
  const things = [describeBusiness(content, siteUrl), ...(head.structuredData ?? [])];
  return [
    tag('link', { rel: 'canonical', href: openGraph.url }),
    ...languages.map((hreflang) => tag('link', { rel: 'alternate', hreflang, href: siteUrl + addresses[hreflang] })),
    tag('link', { rel: 'alternate', hreflang: 'x-default', href: siteUrl + addresses.en }),
    ...Object.entries(openGraph).map(([name, value]) => tag('meta', { property: `og:${name}`, content: value })),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
    ...things.map(
      (thing) =>
        `<script type="application/ld+json">${jsonInScript({ '@context': 'https://schema.org', ...thing })}</script>`,
    ),
  ];
}

export function headTags(facts: Facts): string {
  const { head, content, addresses } = facts;
  return [
    `<title>${escapeHtml(fullTitle(head, content.business))}</title>`,
    tag('meta', { name: 'description', content: head.description ?? '' }),
    tag('meta', { name: 'theme-color', content: color.cream }),
    tag('link', { rel: 'icon', href: content.pictures.logo?.src ?? 'data:,' }),
    ...(addresses ? sharingTags(facts, addresses) : [tag('meta', { name: 'robots', content: 'noindex' })]),
  ].join('');
}
