import { useFormat, type Drink } from '@pulso/shared';
import { color, font, Muted, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../text';
import { Detail } from './detail';

const nutrients = [
  ['calories', ''],
  ['protein', ' g'],
  ['carbs', ' g'],
  ['fat', ' g'],
  ['sugar', ' g'],
  ['caffeine', ' mg'],
] as const;

const Figures = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  overflow: hidden;
  margin-block: 0.2rem;
  border-radius: ${radius.small};

  div {
    flex: 1 0 30%;
    padding: 0.45rem 0.75rem;
    background: ${color.ground};
  }
  dt {
    color: ${color.inkSoft};
    font-size: 0.8125rem;
  }
  dd {
    font: 700 1.25rem / 1.2 ${font.display};
  }
`;

export function NutritionPanel({ drink }: { drink: Drink }) {
  const t = useText();
  const format = useFormat();
  const figures = nutrients.flatMap(([nutrient, unit]) => {
    const amount = drink.nutrition[nutrient];
    return amount === null ? [] : [{ nutrient, amount: format.number(amount) + unit }];
  });
  const caveat = figures.length === 0 ? t('nutrition.unknown') : drink.isSample && t('nutrition.sample');
  return (
    <Detail title={t('nutrition.title')}>
      {figures.length > 0 && (
        <Figures>
          {figures.map(({ nutrient, amount }) => (
            <div key={nutrient}>
              <dt>{t(`nutrition.${nutrient}`)}</dt>
              <dd>{amount}</dd>
            </div>
          ))}
        </Figures>
      )}
      {drink.notes && <Muted>{drink.notes}</Muted>}
      {caveat && <Muted>{caveat}</Muted>}
    </Detail>
  );
}
