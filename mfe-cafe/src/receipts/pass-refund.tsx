import { useFormat, useLanguage } from '@pulso/shared';
import { Checkbox, color, Muted, Notice, radius, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../text';
import { PassDetails } from './line-details';
import type { ReceiptLine, RefundOffer } from './receipt';

const Frame = styled(Stack)`
  padding: 0.75rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.small};
  line-height: 1.3;
  overflow-wrap: anywhere;

  ul {
    margin-block: 0.4rem;
    font-weight: 400;
  }
`;

function BookedClasses({ offer: { seats, unit }, holder }: { offer: RefundOffer; holder: string | null }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const style = { weekday: 'short', month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  return (
    <Notice $tone="warning">
      <strong>{t('refund.pass.booked', { count: seats.length })}</strong>
      <ul role="list">
        {seats.map(({ name, startsAt, member }, place) => (
          <li key={place}>
            {[format.date(startsAt, style), name[language], member !== holder && member].filter(Boolean).join(' · ')}
          </li>
        ))}
      </ul>
      {t(unit === 'day' ? 'refund.pass.seatsOwed' : 'refund.pass.seatsKept')}
    </Notice>
  );
}

interface Props {
  line: ReceiptLine;
  offer: RefundOffer;
  isChosen: boolean;
  onChange: (isChosen: boolean) => void;
}

/** One pass of a sale: the classes that rest on it, and then what would go back. */
export function PassRefund({ line, offer, isChosen, onChange }: Props) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const { unit, units, unitsSold, totalCents, addedCredits } = offer;
  const notes = [
    t(`refund.pass.effects.${unit}`),
    offer.hasEnded && t('refund.pass.ended'),
    addedCredits > 0 && t('refund.pass.added', { count: addedCredits }),
  ];
  return (
    <Frame $gap={0.4}>
      <div>
        <strong>{line.name[language]}</strong>
        <Muted>
          <PassDetails line={line} />
        </Muted>
      </div>
      {offer.seats.length > 0 && <BookedClasses offer={offer} holder={line.holder} />}
      {units === 0 ? (
        <p>{t(offer.isErased ? 'refund.pass.erased' : 'refund.pass.nothingLeft')}</p>
      ) : (
        <Checkbox
          label={t('refund.pass.offer', {
            part: t(`refund.pass.parts.${unit}`, { units, count: unitsSold }),
            amount: format.money(totalCents),
          })}
          hint={notes.filter(Boolean).join(' ')}
          checked={isChosen}
          onChange={({ target }) => onChange(target.checked)}
        />
      )}
    </Frame>
  );
}
