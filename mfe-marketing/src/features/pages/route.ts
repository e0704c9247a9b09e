import { addressedRoute, type PageRoute } from '@pulso/shared';
import { pageAt } from './page-at';

export const ownPageRoute: PageRoute = {
  ...addressedRoute(({ pages }) => pages),
  load: () => import('./own-page'),
  uses(content, params) {
    const page = pageAt(content, params.address);
    return page ? { pages: [page] } : {};
  },
  head({ content, params }) {
    const page = pageAt(content, params.address);
    return {
      title: page?.searchTitle ?? '',
      description: page?.searchDescription,
      picture: page && page.slotPrefix + page.id,
    };
  },
};
