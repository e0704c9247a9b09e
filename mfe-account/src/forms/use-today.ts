import { useContent } from '@pulso/shared';
import { wallClock, type Day } from '@pulso/shared/format/calendar';

/** The business's day, which is the one that the database counts age by. */
export const useToday = (): Day => wallClock(Date.now(), useContent().business.timeZone).day;
