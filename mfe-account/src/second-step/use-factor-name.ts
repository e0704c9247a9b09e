import { useText } from '../text';
import type { Factor } from './api';

export const lastDigits = ({ phone = '' }: Factor): string => phone.slice(-4);

/** Auth keeps a name in the language of the day it was given, so only its number is shown. */
export function useFactorName(): (factor: Factor) => string {
  const t = useText();
  return (factor) =>
    factor.factor_type === 'phone'
      ? t('twoStep.phoneEnding', { digits: lastDigits(factor) })
      : t('twoStep.totp') + (/ \d+$/.exec(factor.friendly_name ?? '')?.[0] ?? '');
}
