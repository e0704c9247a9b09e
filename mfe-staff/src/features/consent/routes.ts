import type { RemoteRoute } from '@pulso/shared';
import { consentText } from './text';

export const consentRoutes: RemoteRoute[] = [
  {
    path: '/staff/admin/consent',
    roles: ['manager'],
    load: () => import('./consent-list-page'),
    head: consentText.head((t) => ({ title: t('title') })),
  },
];
