import type { RemoteRoute } from '@pulso/shared';

export const ownerRoutes: RemoteRoute[] = [];
