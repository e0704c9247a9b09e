import { addressedRoute, inBrief, type PageRoute } from '@pulso/shared';
import { coachesOf } from '../../sections/lined-up';
import { programAt } from './program-at';

export const programRoute: PageRoute = {
  ...addressedRoute(({ programs }) => programs),
  load: () => import('./program-page'),
  uses(content, params) {
    const program = programAt(content, params.address);
    return program ? { programs: [program], coaches: coachesOf(content.coaches, program).map(inBrief) } : {};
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
