import type { Remote } from '@pulso/shared';

export const cafeFragments: Remote['fragments'] = {};
