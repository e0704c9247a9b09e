import { openedHere, type Drink } from '@pulso/shared';
import { color, radius } from '@pulso/shared/ui';
import { Link, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';

/** Covers its whole card, while its name for a screen reader stays the drink's name alone. */
const CardLink = styled(Link)`
  scroll-margin-top: 50vh;
  text-decoration: none;

  &::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: ${radius.medium};
  }
  &:focus-visible {
    outline: none;
  }
  &:focus-visible::after {
    outline: 3px solid var(--focus, ${color.ink});
    outline-offset: 6px;
  }
`;

export function DrinkLink({ drink }: { drink: Drink }) {
  const { pathname, search } = useLocation();
  return (
    <h3>
      <CardLink
        id={drink.slug}
        to={{ pathname, search, hash: `#${drink.slug}` }}
        state={openedHere}
        aria-haspopup="dialog"
      >
        {drink.name}
      </CardLink>
    </h3>
  );
}
