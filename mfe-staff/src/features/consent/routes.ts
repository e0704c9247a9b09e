import type { RemoteRoute } from '@pulso/shared';

export const consentRoutes: RemoteRoute[] = [];
