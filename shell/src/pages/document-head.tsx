import { addressIn, useServices, type Business, type Language, type PageHead } from '@pulso/shared';
import { useEffect } from 'react';
import { useComposition } from '../compose/composition';

export const fullTitle = ({ title }: PageHead, { name }: Business): string =>
  title.includes(name) ? title : `${title} | ${name}`;

/** Keeps the tab's title and addresses true after a move that loaded no new document. */
export function DocumentHead({ head, path }: { head: PageHead; path: string }) {
  const { language, content } = useServices();
  const { siteUrl } = useComposition();
  const title = fullTitle(head, content.business);
  const { description = '' } = head;
  useEffect(() => {
    document.title = title;
    document.querySelector('meta[name=description]')?.setAttribute('content', description);
    for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel=canonical], link[hreflang]')) {
      link.href = siteUrl + addressIn((link.hreflang.replace('x-default', 'en') || language) as Language, path);
    }
  }, [title, description, language, path, siteUrl]);
  return null;
}
