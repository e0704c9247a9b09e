import { addressedRoute, type PageRoute } from '@pulso/shared';

export const programRoute: PageRoute = {
  ...addressedRoute(({ programs }) => programs),
  load: () => import('./program-page'),
  head({ content, params }) {
    const program = content.programs.find(({ path }) => path === `/${params.address}`);
    if (!program) return { title: '' };
    const { slug, name, title, lead, teaser } = program;
    const slot = `program:${slug}`;
    return {
      title: title || name,
      description: lead || teaser || name,
      picture: content.pictures[slot] ? slot : 'home-hero',
    };
  },
};
