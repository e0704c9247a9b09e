import { useContent, useFormat, type Choice, type ChoiceGroup, type Drink } from '@pulso/shared';
import { useText } from '../text';

export const sizesOf = ({ slug }: Drink, groups: ChoiceGroup[]): Choice[] =>
  groups.find(({ id }) => id === `size:${slug}`)?.choices ?? [];

/** An item's price in words: that of its cheapest size, with "from" if another costs more. */
export function usePrice(drink: Drink): string {
  const t = useText();
  const format = useFormat();
  const extras = sizesOf(drink, useContent().choiceGroups).map(({ priceCents }) => priceCents);
  const least = extras.length > 0 ? Math.min(...extras) : 0;
  const price = format.money(drink.priceCents + least);
  return extras.some((extra) => extra > least) ? t('from', { price }) : price;
}
