import type { Drink } from '@pulso/shared';
import { Badge, Row } from '@pulso/shared/ui';
import { useText } from '../text';

export function DrinkBadges({ drink }: { drink: Drink }) {
  const t = useText();
  const { protein, calories } = drink.nutrition;
  if (protein === null && calories === null) return null;
  return (
    <Row $gap={0.35}>
      {protein !== null && (
        <Badge $tone={protein > 0 ? 'accent' : 'neutral'}>{t('badges.protein', { amount: protein })}</Badge>
      )}
      {calories !== null && <Badge>{t('badges.calories', { amount: calories })}</Badge>}
    </Row>
  );
}
