import { inBrief, type PageRoute } from '@pulso/shared';
import { colleaguesOf } from '../../sections/lined-up';
import { text } from '../../text';
import { coachHead } from './coach-head';

export const coachRoutes: PageRoute[] = [
  {
    path: '/coaches',
    load: () => import('./coaches-page'),
    uses: ({ coaches }) => ({ coaches }),
    head: text.head((t) => ({ title: t('coaches.title'), description: t('coaches.lead'), picture: 'about-hero' })),
  },
  {
    path: '/coaches/:slug',
    paths: ({ coaches }) => coaches.map(({ slug }) => `/coaches/${slug}`),
    load: () => import('./coach-page'),
    uses: ({ coaches }, { slug }) => ({
      coaches: coaches.flatMap((coach) =>
        coach.slug === slug ? [coach, ...colleaguesOf(coaches, coach).map(inBrief)] : [],
      ),
    }),
    head: coachHead,
  },
];
