import type { Remote } from '@pulso/shared';

export const challengeFragments: Remote['fragments'] = {
  'my-challenge': () => import('./portal/my-challenge'),
  'shared-challenges': () => import('./sharing/shared-challenges'),
};
