import type { RemoteRoute } from '@pulso/shared';
import { ownerText } from './text';

export const ownerRoutes: RemoteRoute[] = [
  {
    path: '/staff/admin/content',
    roles: ['manager'],
    load: () => import('./content/content-page'),
    head: ownerText.head((t) => ({ title: t('content.title') })),
  },
  {
    path: '/staff/admin/settings',
    roles: ['manager'],
    load: () => import('./settings/settings-page'),
    head: ownerText.head((t) => ({ title: t('settings.title') })),
  },
  {
    path: '/staff/admin/launch',
    roles: ['manager'],
    load: () => import('./launch/launch-page'),
    head: ownerText.head((t) => ({ title: t('launch.title') })),
  },
];
