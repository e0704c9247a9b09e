import { useContent, useLanguage } from '@pulso/shared';
import { Badge, Muted } from '@pulso/shared/ui';
import { useText } from '../../../text';
import { SeatActions } from '../seat/seat-actions';
import type { Seat } from '../studio';
import { Entry } from './entry';
import { useDashboardText } from './text';
import { Whose } from './whose';

function HowPaid({ seat: { place } }: { seat: Seat }) {
  const t = useDashboardText();
  const language = useLanguage();
  const { sellsPasses } = useContent().rules;
  if (place?.pass) return <Muted>{t('mine.paidWith', { pass: place.pass.name[language] })}</Muted>;
  return sellsPasses && place?.status === 'booked' && <Muted>{t('mine.unpaid')}</Muted>;
}

export function MySeats({ seats }: { seats: Seat[] }) {
  const t = useText();
  const language = useLanguage();
  return (
    <ul role="list">
      {seats.map((seat) => (
        <Entry
          key={`${seat.id} ${seat.child?.id}`}
          title={seat.name[language]}
          startsAt={seat.startsAt}
          program={seat.program}
          details={[seat.coach?.name, seat.room[language]]}
          badge={
            <>
              <Whose child={seat.child} />
              {seat.place?.position && (
                <Badge $tone="warning">{t('standing.waiting', { position: seat.place.position })}</Badge>
              )}
            </>
          }
        >
          <HowPaid seat={seat} />
          <SeatActions seat={seat} />
        </Entry>
      ))}
    </ul>
  );
}
