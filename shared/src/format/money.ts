const plain = /^(\d{0,9})(?:[.,](\d{0,2}))?$/;
const commaGroups = /^([1-9]\d{0,2}(?:,\d{3}){1,2})\.(\d{1,2})$/;
const dotGroups = /^([1-9]\d{0,2}(?:\.\d{3}){1,2}),(\d{1,2})$/;

/**
 * Reads dollars as people type them: `20`, `$20.00`, `20,00`, `1,250.50`.
 * Returns nothing for anything else, `1,250` and `1.250` included, since either could mean two amounts.
 */
export function parseCents(text: string): number | undefined {
  const bare = text.trim().replace(/^(US\$|\$|USD)\s*|\s*(US\$|\$|USD)$/gi, '');
  const [, whole, fraction = ''] = plain.exec(bare) ?? commaGroups.exec(bare) ?? dotGroups.exec(bare) ?? [];
  if (!whole && !fraction) return undefined;
  return Number(whole?.replace(/\D/g, '')) * 100 + Number(fraction.padEnd(2, '0'));
}

/** Cents as a bare decimal, for a form field or a spreadsheet cell: `7.95`. */
export const decimalDollars = (cents: number): string => (cents / 100).toFixed(2);
