import type { Remote } from '@pulso/shared';

export const timeFragments: Remote['fragments'] = {
  'time-pending': () => import('./pending/time-pending'),
};
