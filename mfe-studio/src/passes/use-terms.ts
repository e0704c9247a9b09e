import type { Offer } from './api';
import { useText } from './text';

/** Says what a pass gives and for how long: "10 classes · Good for 90 days". */
export function useTerms(): (offer: Pick<Offer, 'kind' | 'credits' | 'validDays'>) => string {
  const t = useText();
  return ({ kind, credits, validDays }) => {
    if (kind === 'month') return t('terms.month');
    const classes = credits === null ? t('terms.unlimited') : t('terms.classes', { count: credits });
    return [
      kind === 'challenge' ? t('terms.challenge') : classes,
      validDays === null ? t('terms.lasting') : t('terms.days', { count: validDays }),
      ...(kind === 'intro' ? [t('terms.once')] : []),
    ].join(' · ');
  };
}
