import type { Remote } from '@pulso/shared';

export const studioFragments: Remote['fragments'] = {};
