import { addressedRoute, type Content, type OwnPage, type PageRoute } from '@pulso/shared';

export const pageAt = ({ pages }: Content, address?: string): OwnPage | undefined =>
  pages.find(({ path }) => path === `/${address}`);

export const ownPageRoute: PageRoute = {
  ...addressedRoute(({ pages }) => pages),
  load: () => import('./own-page'),
  head({ content, params }) {
    const page = pageAt(content, params.address);
    return {
      title: page?.searchTitle ?? '',
      description: page?.searchDescription,
      picture: page && page.slotPrefix + page.id,
    };
  },
};
