import type { ChallengeTerms } from '@pulso/shared';
import { usePrice } from '../use-price';
import { useText } from './text';

/** "$35 plus tax", or nothing while joining is free. */
export function usePriceText({ priceCents, isTaxed }: ChallengeTerms): string | undefined {
  const t = useText();
  const write = usePrice();
  if (!priceCents) return undefined;
  return isTaxed ? t('terms.plusTax', { price: write(priceCents) }) : write(priceCents);
}
