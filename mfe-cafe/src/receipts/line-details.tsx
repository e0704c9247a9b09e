import { useFormat, useLanguage } from '@pulso/shared';
import { useText } from '../text';
import type { ReceiptLine } from './receipt';

/** A sold line's choices with what each added, and whether it went untaxed. */
export function LineDetails({ line }: { line: ReceiptLine }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const choices = line.options.map(({ name, priceCents }) =>
    priceCents === 0 ? name[language] : `${name[language]} (${format.money(priceCents)})`,
  );
  return [choices.join(', '), !line.isTaxed && t('bill.noTax')].filter(Boolean).join(' · ');
}
