import type { Remote } from '@pulso/shared';

export const studioFragments: Remote['fragments'] = { 'studio-pending': () => import('./studio-pending') };
