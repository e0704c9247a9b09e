import { drinkCategories, useFormat, useLanguage } from '@pulso/shared';
import { color, EmptyState, Eyebrow, media, Picture, radius, Stack } from '@pulso/shared/ui';
import { CupSoda } from 'lucide-react';
import { styled } from 'styled-components';
import { useText } from '../../text';
import type { Cart } from '../../order/cart';
import type { MenuDrink } from '../../order/menu';
import { Count } from './till-layout';

const Tiles = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.2rem, 1fr));
  gap: 0.35rem;

  ${media.tablet} {
    grid-template-columns: repeat(auto-fill, minmax(clamp(5.6rem, 18%, 11rem), 1fr));
    gap: 0.5rem;
  }
`;

const Tile = styled.button`
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 0 0 0.45rem;
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.small};
  background: ${color.paper};
  font-size: clamp(0.78rem, 1.5vw, 0.875rem);
  line-height: 1.2;
  text-align: start;
  user-select: none;
  transition: scale 0.08s;

  &:hover:enabled {
    border-color: ${color.ink};
  }
  &:active:enabled {
    scale: 0.96;
  }
  &:disabled {
    color: ${color.inkSoft};
    cursor: not-allowed;
  }
  &:disabled img {
    filter: grayscale(1);
    opacity: 0.45;
  }
  strong,
  small {
    padding-inline: clamp(0.3rem, 1vw, 0.5rem);
  }
  small {
    margin-top: auto;
    padding-top: 0.15rem;
    color: ${color.inkSoft};
    font-size: inherit;
  }
  ${Count} {
    position: absolute;
    top: 0.35rem;
    right: 0.35rem;
  }
`;

const Art = styled.span`
  width: 100%;
  height: clamp(4.5rem, min(16vh, 12.5vw), 9rem);
  margin-bottom: 0.4rem;
  background: ${color.sand};
`;

interface Props {
  drinks: MenuDrink[];
  cart: Cart;
  onPick: (drink: MenuDrink) => void;
}

function DrinkTile({ drink, cart, onPick }: Omit<Props, 'drinks'> & { drink: MenuDrink }) {
  const t = useText();
  const format = useFormat();
  const count = cart.lines.reduce((sum, line) => sum + (line.drinkId === drink.id ? line.quantity : 0), 0);
  return (
    <Tile type="button" disabled={drink.isSoldOut} onClick={() => onPick(drink)}>
      <Art>
        <Picture slot={`drink:${drink.slug}`} sizes="180px" isDecorative />
      </Art>
      <strong>{drink.name[useLanguage()]}</strong>{' '}
      <small>{drink.isSoldOut ? t('soldOut.badge') : format.money(drink.priceCents)}</small>
      {count > 0 && <Count aria-hidden>{count}</Count>}
    </Tile>
  );
}

export function DrinkGrid({ drinks, ...tile }: Props) {
  const t = useText();
  if (drinks.length === 0)
    return <EmptyState icon={<CupSoda />} title={t('till.noDrinks')} hint={t('till.noDrinksHint')} />;
  return drinkCategories.map((category) => {
    const ofCategory = drinks.filter((drink) => drink.category === category);
    return (
      ofCategory.length > 0 && (
        <Stack as="section" key={category} $gap={0.3}>
          <Eyebrow as="h2">{t(`categories.${category}`)}</Eyebrow>
          <Tiles>
            {ofCategory.map((drink) => (
              <DrinkTile key={drink.id} drink={drink} {...tile} />
            ))}
          </Tiles>
        </Stack>
      )
    );
  });
}
