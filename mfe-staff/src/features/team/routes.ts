import type { RemoteRoute } from '@pulso/shared';
import { text } from '../../text';

export const teamRoutes: RemoteRoute[] = [
  {
    path: '/staff/admin/team',
    roles: ['manager'],
    load: () => import('./team-page'),
    head: text.head((t) => ({ title: t('tools.team.title') })),
  },
  {
    path: '/staff/admin/users',
    roles: ['manager'],
    load: () => import('./users-page'),
    head: text.head((t) => ({ title: t('tools.users.title') })),
  },
];
