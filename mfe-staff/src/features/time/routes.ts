import type { RemoteRoute } from '@pulso/shared';

export const timeRoutes: RemoteRoute[] = [];
