import type { RemoteRoute } from '@pulso/shared';
import { cafeText } from './text';

export const cafeRoutes: RemoteRoute[] = [
  {
    path: '/staff/pos',
    roles: ['barista'],
    load: () => import('./till/till-page'),
    head: cafeText.head((t) => ({ title: t('till.title') })),
  },
  {
    path: '/staff/admin/sales',
    roles: ['manager'],
    load: () => import('./sales/sales-page'),
    head: cafeText.head((t) => ({ title: t('sales.title') })),
  },
];
