import type { RemoteRoute } from '@pulso/shared';

export const cafeRoutes: RemoteRoute[] = [];
