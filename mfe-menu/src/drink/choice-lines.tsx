import { groupsFor, useContent, useFormat, type Choice, type Drink } from '@pulso/shared';
import { useText } from '../text';
import { Detail } from './detail';

/** A line for each group of choices. A size gives its full price, and any other choice what it adds. */
export function ChoiceLines({ drink }: { drink: Drink }) {
  const t = useText();
  const format = useFormat();
  const asSize = ({ name, priceCents }: Choice) => `${name} ${format.money(drink.priceCents + priceCents)}`;
  const asExtra = ({ name, priceCents }: Choice) => (priceCents ? `${name} +${format.money(priceCents)}` : name);
  return groupsFor(drink, useContent().choiceGroups).map(({ id, name, choices }) => (
    <Detail
      key={id}
      title={id === 'extras' ? t('dialog.options') : name}
      items={choices.map(id.startsWith('size:') ? asSize : asExtra)}
    />
  ));
}
