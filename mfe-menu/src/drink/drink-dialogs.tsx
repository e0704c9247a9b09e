import { useHydrated, type Drink } from '@pulso/shared';
import { dialogShade } from '@pulso/shared/ui';
import { keyframes, styled } from 'styled-components';
import { dialogIdOf, dialogInPage } from './anchors';
import type { DetailsProps } from './drink-details';
import { DrinkDialog } from './drink-dialog';
import { useOpenDrink } from './use-open-drink';

/** The second half of a double tap falls through to the card, instead of closing what the first half opened. */
const letThrough = keyframes`from, to { pointer-events: none; }`;

/** The backdrop until scripts arrive. */
const Outside = styled.a`
  position: fixed;
  z-index: 70;
  inset: 0;
  display: none;
  background: ${dialogShade};
  cursor: default;
  animation: ${letThrough} 0.4s;

  @media screen {
    dialog:target ~ & {
      display: block;
    }
  }
`;

const untouched = { __html: '' };

interface Props extends Omit<DetailsProps, 'drink'> {
  /** Those with a card on the page. */
  shown: Drink[];
  /** All that an address can open. */
  drinks: Drink[];
}

/**
 * Publishes a dialog for every card. Scripts hydrate only the one that is showing, and then drop the rest: `:target`
 * does not follow the router, so one that stayed in the page could show when it should not.
 */
export function DrinkDialogs({ shown, drinks, ...details }: Props) {
  const isLive = useHydrated();
  const { drink: open, close } = useOpenDrink(drinks);
  const isClosedInPage = (drink: Drink) => dialogInPage(drink) && location.hash !== `#${dialogIdOf(drink)}`;
  const rendered = isLive ? drinks.filter((drink) => drink === open) : shown;
  return (
    <div>
      {rendered.map((drink) =>
        !isLive && isClosedInPage(drink) ? (
          <dialog key={drink.slug} suppressHydrationWarning dangerouslySetInnerHTML={untouched} />
        ) : (
          <DrinkDialog key={drink.slug} drink={drink} onClose={close} {...details} />
        ),
      )}
      {/* No element has this id, so following it scrolls nowhere. */}
      {!isLive && <Outside href="#_" tabIndex={-1} aria-hidden />}
    </div>
  );
}
