import type { RemoteDirectory } from '@pulso/shared';

export const releasesIn = (directory: RemoteDirectory): string =>
  Object.values(directory)
    .map(({ release }) => release)
    .join(' ');
