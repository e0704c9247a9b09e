import type { Remote, RemoteRoute } from '@pulso/shared';
import { text } from '../../text';

const head = text.head((t) => ({
  title: t('page.title'),
  description: t('page.description'),
  picture: 'program:dance-fitness',
}));

export const studioRoutes: RemoteRoute[] = [
  {
    path: '/class-schedule',
    load: () => import('./studio-page'),
    head,
    editable: [text.editable('page.description', 'page.intro', 'waiver.terms')],
  },
  { path: '/studio', load: () => import('./studio-page'), head, canonical: '/class-schedule' },
];

export const studioFragments: Remote['fragments'] = { 'my-classes': () => import('./dashboard/my-classes') };
