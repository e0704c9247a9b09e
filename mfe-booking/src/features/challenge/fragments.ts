import type { Remote } from '@pulso/shared';

export const challengeFragments: Remote['fragments'] = {};
