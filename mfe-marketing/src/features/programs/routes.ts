import { programs, type RemoteRoute } from '@pulso/shared';
import { text } from '../../text';

export const programRoutes = programs.map((program): RemoteRoute => ({
  path: `/${program}`,
  load: () => import('./program-page'),
  head: text.head((t) => ({
    title: t(`programs.${program}.title`),
    description: t(`programs.${program}.lead`),
    picture: `program:${program}`,
  })),
  editable: [text.editable(`programs.${program}`, program === 'hotworx' ? 'program.heatCaution' : 'program.caution')],
}));
