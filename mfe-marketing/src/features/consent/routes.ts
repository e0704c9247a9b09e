import type { RemoteRoute } from '@pulso/shared';
import { consentText } from './text';

export const consentRoutes: RemoteRoute[] = [
  {
    path: '/consent',
    load: () => import('./consent-page'),
    head: consentText.head((t, { content }) => ({
      title: t('title'),
      description: t('description', { business: content.business.name }),
    })),
  },
];
