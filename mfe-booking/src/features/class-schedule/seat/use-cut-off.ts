import { useNow } from '@pulso/shared';
import type { StudioClass } from '../studio';
import { useWhen } from '../use-when';
import { useSeatText } from './text';

export function useCutOff({ cancelBy, startsAt }: StudioClass): { isLate: boolean; rule: string } {
  const t = useSeatText();
  const when = useWhen();
  const isLate = useNow(1000) > Date.parse(cancelBy);
  if (cancelBy === startsAt) return { isLate: false, rule: t('seat.noCutOff') };
  return { isLate, rule: t(isLate ? 'seat.cutOffPassed' : 'seat.cutOff', { when: when(cancelBy) }) };
}
