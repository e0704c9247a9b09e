import type { Remote } from '@pulso/shared';

export const ownerFragments: Remote['fragments'] = {
  'owner-pending': () => import('./launch/owner-pending'),
};
