import type { PassOffer } from '@pulso/shared';
import { font, Muted } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { usePrice } from '../../use-price';
import { useText } from './text';
import { centsPerClass } from './value';

export const Figure = styled.strong`
  display: block;
  color: var(--figure);
  font: 700 clamp(3rem, 2rem + 3.6vw, 5rem) / 1 ${font.display};
  letter-spacing: -0.045em;
`;

export function Price({ offer }: { offer: PassOffer }) {
  const t = useText();
  const price = usePrice();
  const each = centsPerClass(offer);
  const notes = [
    each && t('offer.each', { price: price(each) }),
    offer.isTaxed && offer.priceCents > 0 && t('offer.plusTax'),
  ];
  return (
    <div>
      <Figure>{offer.priceCents > 0 ? price(offer.priceCents) : t('offer.free')}</Figure>
      <Muted>{notes.filter(Boolean).join(' · ')}</Muted>
    </div>
  );
}
