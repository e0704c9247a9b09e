import { useContent, useFormat, type Drink } from '@pulso/shared';
import { color, Eyebrow, font, Heading, media, Modal, Picture, Row, Stack } from '@pulso/shared/ui';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useText } from '../text';
import { AllergenLine } from './allergen-line';
import { Detail } from './detail';
import { DrinkBadges } from './drink-badges';
import { NutritionPanel } from './nutrition-panel';

const Split = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);

  ${media.desktop} {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  }
`;

const Frame = styled.div`
  height: min(80vw, 42dvh);
  background: ${color.sand};

  ${media.desktop} {
    position: relative;
    height: auto;
    min-height: 30rem;

    img {
      position: absolute;
    }
  }
`;

const Words = styled(Stack)`
  padding: clamp(1.25rem, 3vw, 2rem);

  h2 {
    font-size: clamp(2rem, 1.6rem + 1.4vw, 2.75rem);
  }
`;

const Price = styled.p`
  font: 700 1.375rem ${font.display};
`;

const Actions = styled(Row)`
  margin-top: auto;
  padding-top: 0.25rem;
`;

interface Props {
  drink: Drink;
  category: string;
  onClose: () => void;
  /** What to do next: order it, or see the menu. */
  children: ReactNode;
}

export function DrinkDialog({ drink, category, onClose, children }: Props) {
  const t = useText();
  const format = useFormat();
  const titleId = useId();
  const options = useContent().drinkOptions.filter(({ categories }) => categories.includes(drink.category));
  const description = drink.longDescription || drink.description;
  return (
    <Modal labelledBy={titleId} onClose={onClose} width={64}>
      <Split>
        <Frame>
          <Picture slot={`drink:${drink.slug}`} sizes="(min-width: 1024px) 800px, 100vw" />
        </Frame>
        <Words>
          <Stack $gap={0.5}>
            <Eyebrow>{category}</Eyebrow>
            <Heading id={titleId}>{drink.name}</Heading>
            <Row>
              <Price>{format.money(drink.priceCents)}</Price>
              <DrinkBadges drink={drink} />
            </Row>
          </Stack>
          {description && <p>{description}</p>}
          {drink.ingredients.length > 0 && <Detail title={t('dialog.ingredients')} items={drink.ingredients} />}
          <NutritionPanel drink={drink} />
          <AllergenLine allergens={drink.allergens} />
          {options.length > 0 && (
            <Detail
              title={t('dialog.options')}
              items={options.map(({ name, priceCents }) => `${name} +${format.money(priceCents)}`)}
            />
          )}
          <Actions>{children}</Actions>
        </Words>
      </Split>
    </Modal>
  );
}
