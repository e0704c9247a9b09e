import type { RemoteRoute } from '@pulso/shared';

export const studioRoutes: RemoteRoute[] = [];
