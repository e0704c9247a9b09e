import { useContent, useFormat, type Drink } from '@pulso/shared';
import { color, font, media, Muted, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { DrinkBadges } from '../../drink/drink-badges';
import { DrinkLink } from '../../drink/drink-link';
import { sizesOf, usePrice } from '../../drink/prices';

const Lines = styled.ul`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  column-gap: clamp(2.5rem, 6vw, 6rem);
  margin-top: clamp(1.5rem, 3vw, 3rem);

  ${media.tablet} {
    grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
  }
`;

const Line = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-content: start;
  align-items: baseline;
  gap: 0.5rem 1rem;
  padding-block: 1.25rem 1.75rem;
  border-top: 2px solid;

  h3 {
    font-size: clamp(1.5rem, 1.2rem + 1.3vw, 2.4rem);
    overflow-wrap: anywhere;
  }
  > :nth-child(n + 3) {
    grid-column: 1 / -1;
    max-width: 34rem;
  }

  ${media.hover} {
    &:hover h3 {
      color: var(--accent, ${color.actionDeep});
    }
  }
`;

const Price = styled.p`
  padding: 0.2em 0.65em;
  border-radius: ${radius.pill};
  background: ${color.highlight};
  color: ${color.ink};
  font: 700 clamp(0.9375rem, 0.85rem + 0.4vw, 1.25rem) ${font.display};
`;

function BoardLine({ drink }: { drink: Drink }) {
  const format = useFormat();
  const sizes = sizesOf(drink, useContent().choiceGroups).map(
    ({ name, priceCents }) => `${name}\u00a0${format.money(drink.priceCents + priceCents)}`,
  );
  return (
    <Line>
      <DrinkLink drink={drink} />
      <Price>{usePrice(drink)}</Price>
      {drink.description && <Muted>{drink.description}</Muted>}
      {sizes.length > 1 && <Muted as="small">{sizes.join(' · ')}</Muted>}
      <DrinkBadges drink={drink} isBrief />
    </Line>
  );
}

/** A category with no pictures, set in type like the board over a counter. */
export function Board({ drinks }: { drinks: Drink[] }) {
  return (
    <Lines role="list">
      {drinks.map((drink) => (
        <BoardLine key={drink.slug} drink={drink} />
      ))}
    </Lines>
  );
}
