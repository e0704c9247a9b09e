import type { RemoteRoute } from '@pulso/shared';

export const challengeRoutes: RemoteRoute[] = [];
