import type { Drink } from '@pulso/shared';
import { color, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { dialogIdOf, markIdOf } from './anchors';

/** Covers its whole card, while its name for a screen reader stays the drink's name alone. */
const CardLink = styled.a`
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

/** A link to a fixed element moves the keyboard's place and scrolls nothing. */
const Mark = styled.span`
  position: fixed;
  top: 50%;
  left: 0;
`;

/** A bare hash keeps the page's query, and reads nothing from the router, so no card renders again when one opens. */
export function DrinkLink({ drink }: { drink: Drink }) {
  return (
    <h3>
      <Mark id={markIdOf(drink.slug)} />
      <CardLink href={`#${dialogIdOf(drink)}`} aria-haspopup="dialog">
        {drink.name}
      </CardLink>
    </h3>
  );
}
