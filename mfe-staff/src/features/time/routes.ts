import { staffRoles, type RemoteRoute } from '@pulso/shared';
import { timeText } from './text';

export const timeRoutes: RemoteRoute[] = [
  {
    path: '/staff/clock',
    roles: staffRoles,
    load: () => import('./clock/clock-page'),
    head: timeText.head((t) => ({ title: t('clock.title') })),
  },
  {
    path: '/staff/time-off',
    roles: staffRoles,
    load: () => import('./time-off/time-off-page'),
    head: timeText.head((t) => ({ title: t('timeOff.title') })),
  },
  {
    path: '/staff/admin/time',
    roles: ['manager'],
    load: () => import('./timesheets/time-tracking-page'),
    head: timeText.head((t) => ({ title: t('tracking.title') })),
  },
  {
    path: '/staff/admin/time-off',
    roles: ['manager'],
    load: () => import('./time-off/requests-page'),
    head: timeText.head((t) => ({ title: t('requests.title') })),
  },
];
