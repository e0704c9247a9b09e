import { useContent, type Drink } from '@pulso/shared';
import { color, font, media, Muted, Picture, radius } from '@pulso/shared/ui';
import { css, styled } from 'styled-components';
import { DrinkBadges } from './drink-badges';
import { DrinkLink } from './drink-link';
import { usePrice } from './prices';

/** A tile or an arch stands its picture over its words; a row sets it beside them. */
export type CardShape = 'tile' | 'arch' | 'row';

const Frame = styled.div`
  position: relative;
  grid-area: 1 / 1;
  overflow: hidden;
  aspect-ratio: 4 / 5;
  border-radius: ${radius.medium};
  background: ${color.shade};

  img {
    position: absolute;
    transition: scale 0.4s;
  }
`;

/** The item's name as a poster, in place of a picture. */
const Lettering = styled.div`
  position: absolute;
  inset: 0;
  display: grid;
  align-items: center;
  container-type: inline-size;
  background: radial-gradient(circle at 50% 118%, ${color.action} 36%, ${color.highlight} 36.2%);
  color: ${color.ink};

  li:nth-child(even) & {
    background: radial-gradient(circle at 50% 118%, ${color.highlight} 36%, ${color.action} 36.2%);
  }
  &::before {
    content: attr(data-name);
    padding: 0 7cqi 12cqi;
    font: 700 15cqi / 0.95 ${font.display};
    letter-spacing: -0.04em;
    text-align: center;
    overflow-wrap: anywhere;
  }
`;

/** Sits on the picture, but is read after the drink's name. */
const PriceTag = styled.p`
  position: relative;
  grid-area: 1 / 1;
  place-self: end;
  margin: 0.55rem;
  padding: 0.2em 0.65em;
  border-radius: ${radius.pill};
  background: ${color.paper};
  color: ${color.ink};
  font: 700 clamp(0.9375rem, 0.85rem + 0.3vw, 1.125rem) ${font.display};
  pointer-events: none;
`;

const shapes = {
  tile: '',
  arch: css`
    ${Frame} {
      border-radius: 50% 50% ${radius.medium} ${radius.medium} / 40% 40% ${radius.medium} ${radius.medium};
    }
  `,
  row: css`
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    column-gap: clamp(1rem, 2vw, 1.75rem);
  `,
};

const Item = styled.li<{ $shape: CardShape }>`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 1rem;
  border-radius: ${radius.medium};
  ${({ $shape }) => shapes[$shape]}

  ${media.hover} {
    &:hover img {
      scale: 1.05;
    }
    &:hover ${PriceTag} {
      background: ${color.highlight};
    }
  }
`;

const Words = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;

  h3 {
    font-size: clamp(1.2rem, 1.05rem + 0.6vw, 1.6rem);
  }
`;

interface Props {
  drink: Drink;
  shape: CardShape;
  /** How wide the picture is shown, as in `<img sizes>`. */
  sizes: string;
}

export function DrinkCard({ drink, shape, sizes }: Props) {
  const slot = `drink:${drink.slug}`;
  const hasPicture = useContent().pictures[slot];
  return (
    <Item $shape={shape}>
      <Frame>
        {hasPicture ? (
          <Picture slot={slot} sizes={sizes} isDecorative />
        ) : (
          <Lettering aria-hidden data-name={drink.name} />
        )}
      </Frame>
      <Words>
        <DrinkLink drink={drink} />
        {drink.description && <Muted>{drink.description}</Muted>}
        <DrinkBadges drink={drink} isBrief />
      </Words>
      <PriceTag>{usePrice(drink)}</PriceTag>
    </Item>
  );
}
