import type { RemoteRoute } from '@pulso/shared';
import { studioText } from './text';

export const studioRoutes: RemoteRoute[] = [
  {
    path: '/staff/admin/schedule',
    roles: ['manager'],
    load: () => import('./schedule/schedule-page'),
    head: studioText.head((t) => ({ title: t('schedule.title') })),
  },
  {
    path: '/staff/coach',
    roles: ['coach'],
    load: () => import('./coach/coach-page'),
    head: studioText.head((t) => ({ title: t('coach.title') })),
  },
  {
    path: '/staff/coach/onboarding',
    roles: ['coach'],
    load: () => import('./onboarding/onboarding-page'),
    head: studioText.head((t) => ({ title: t('onboarding.title') })),
  },
];
