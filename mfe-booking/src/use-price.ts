import { useFormat } from '@pulso/shared';

/** A price as a sign gives it: $18, and $12.50. */
export function usePrice(): (cents: number) => string {
  const format = useFormat();
  return (cents) =>
    format.number(cents / 100, { style: 'currency', currency: 'USD', minimumFractionDigits: cents % 100 ? 2 : 0 });
}
