import type { RemoteRoute } from '@pulso/shared';
import { challengeText } from './text';

export const challengeRoutes: RemoteRoute[] = [
  {
    path: '/challenge',
    load: () => import('./pitch/challenge-page'),
    head: challengeText.head((t) => ({
      title: t('title'),
      description: t('pitch.lead'),
      picture: 'challenge-hero',
      loadingMessage: t('loading'),
    })),
    editable: [
      challengeText.editable('title', 'pitch', 'habits.workout.pitch', 'habits.nutrition.pitch', 'habits.water.pitch'),
    ],
  },
  {
    path: '/challenge/progress',
    roles: ['customer'],
    load: () => import('./portal/progress-page'),
    head: challengeText.head((t) => ({ title: t('portal.title'), loadingMessage: t('loading') })),
  },
];
