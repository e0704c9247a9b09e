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
    editable: [
      consentText.editable('heading', 'lead', 'promises'),
      // Each consent keeps its wording, business name included, in 2,000 characters.
      { ...consentText.editable('wording'), longest: 1500 },
      consentText.editable('terms'),
    ],
  },
];
