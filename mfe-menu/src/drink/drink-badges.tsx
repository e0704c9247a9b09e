import type { Drink } from '@pulso/shared';
import { Badge, Row } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../text';
import { useCategory } from './use-category';

const Figure = styled(Badge)`
  padding-inline: 0.55rem;
`;

interface Props {
  drink: Drink;
  /** Leaves out a protein figure of zero, where there is room for two badges only. */
  isBrief?: boolean;
}

export function DrinkBadges({ drink, isBrief }: Props) {
  const t = useText();
  const isGoods = useCategory(drink)?.kind === 'goods';
  const { protein, caffeine, calories } = drink.nutrition;
  // Each drink leads with what it is bought for: protein or, failing that, caffeine.
  const lead = protein ? 'protein' : 'caffeine';
  const badges = [
    { kind: 'caffeine', amount: protein ? null : caffeine || null },
    { kind: 'protein', amount: isBrief ? protein || null : protein },
    { kind: 'calories', amount: calories },
  ] as const;
  if (isGoods || badges.every(({ amount }) => amount === null)) return null;
  return (
    <Row $gap={0.25}>
      {badges.map(
        ({ kind, amount }) =>
          amount !== null && (
            <Figure key={kind} $tone={kind === lead ? 'accent' : 'neutral'}>
              {t(`badges.${kind}`, { amount })}
            </Figure>
          ),
      )}
    </Row>
  );
}
