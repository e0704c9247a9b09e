import { useFormat, useLanguage } from '@pulso/shared';
import { usePassDays } from '../controls/use-pass-days';
import { useText } from '../text';
import type { ReceiptLine } from './receipt';

/** Whose a sold pass is, and its days until any of it is refunded. */
export function PassDetails({ line }: { line: ReceiptLine }) {
  const t = useText();
  const passDays = usePassDays();
  if (line.holder === null) return null;
  const holder = t('passes.for', { name: line.holder });
  return line.refundedQuantity > 0 ? holder : `${holder} · ${passDays(line)}`;
}

/** A sold line's holder, or its choices with what each added, and whether it went untaxed. */
export function LineDetails({ line }: { line: ReceiptLine }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const choices = line.options.map(({ name, priceCents }) =>
    priceCents === 0 ? name[language] : `${name[language]} (${format.money(priceCents)})`,
  );
  const details = [choices.join(', '), !line.isTaxed && t('bill.noTax')].filter(Boolean).join(' · ');
  if (!line.holder) return details;
  return (
    <>
      <PassDetails line={line} />
      {details && ` · ${details}`}
    </>
  );
}
