import { staffRoles, type RemoteRoute } from '@pulso/shared';
import { text } from '../../text';

export const hubRoutes: RemoteRoute[] = [
  {
    path: '/staff',
    roles: staffRoles,
    load: () => import('./staff-page'),
    head: text.head((t) => ({ title: t('home.title') })),
  },
  {
    path: '/staff/admin',
    roles: ['manager'],
    load: () => import('./admin-page'),
    head: text.head((t) => ({ title: t('tools.admin.title') })),
  },
];
