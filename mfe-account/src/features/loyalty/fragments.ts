import type { Remote } from '@pulso/shared';

export const loyaltyFragments: Remote['fragments'] = { loyalty: () => import('./loyalty') };
