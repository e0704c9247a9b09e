import { useServices } from '@pulso/shared';
import { useAttempt } from './use-attempt';

/** Fetches the coaches that the page was published without. */
export const useAllCoaches = (isNeeded: boolean) => useAttempt(useServices().completeContent, isNeeded);
