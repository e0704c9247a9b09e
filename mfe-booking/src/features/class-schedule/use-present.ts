import { useNow, useServices } from '@pulso/shared';

/** The time, but never one before the page was published: a slow clock would offer classes that are over. */
export const usePresent = (): number => Math.max(useNow(), useServices().renderedAt);
