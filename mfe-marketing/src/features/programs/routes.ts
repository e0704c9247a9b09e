import { addressedRoute, type Content, type PageRoute, type Program } from '@pulso/shared';
import { coachesOf, inLineup } from '../../sections/lined-up';

const programAt = ({ programs }: Content, address?: string): Program | undefined =>
  programs.find(({ path }) => path === `/${address}`);

export const programRoute: PageRoute = {
  ...addressedRoute(({ programs }) => programs),
  load: () => import('./program-page'),
  uses(content, params) {
    const program = programAt(content, params.address);
    return program ? { programs: [program], coaches: coachesOf(content.coaches, program).map(inLineup) } : {};
  },
  head({ content, params }) {
    const program = programAt(content, params.address);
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
