import {
  addressIn,
  type Content,
  type Language,
  type PageRoute,
  type Remote,
  type RemoteDirectory,
} from '@pulso/shared';
import { isPage } from '../compose/composer';
import { ownerOf } from '../compose/owner';

export interface SitePage {
  app: string;
  route: PageRoute;
  path: string;
}

/** Every page and redirect that the remotes' routes give for some content. */
export class SiteMap {
  constructor(
    private readonly directory: RemoteDirectory,
    private readonly remotes: Record<string, Pick<Remote, 'routes'>>,
    private readonly content: Record<Language, Content>,
  ) {}

  /** Throws if an address that the owner chose is one that a remote has come to claim. */
  pagesIn(language: Language): SitePage[] {
    const pages = Object.entries(this.remotes).flatMap(([app, { routes }]) =>
      routes
        .filter(isPage)
        .flatMap((route) =>
          (route.paths?.(this.content[language]) ?? [route.path]).map((path) => ({ app, route, path })),
        ),
    );
    for (const page of pages) {
      const { app, path } = page;
      const twin = pages.find((other) => other !== page && other.path === path);
      const rival = twin?.app ?? ownerOf(this.directory, path);
      if (twin || rival !== app) throw new Error(`route clash: ${app} and ${rival} both claim ${path}`);
    }
    return pages;
  }

  /** Where each path that is not a page's own leads. */
  redirectsIn(language: Language): Record<string, string> {
    return Object.fromEntries(
      Object.values(this.remotes)
        .flatMap(({ routes }) => routes)
        .flatMap((route) =>
          isPage(route)
            ? Object.entries(route.moves?.(this.content[language]) ?? {})
            : [[route.path, route.redirectTo]],
        ),
    );
  }

  /** A page's address in each language, from its path in either. */
  addressesOf(path: string): Record<Language, string> {
    const address = (language: Language): string => addressIn(language, this.redirectsIn(language)[path] ?? path);
    return { en: address('en'), es: address('es') };
  }
}
