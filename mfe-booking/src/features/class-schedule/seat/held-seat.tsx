import { Muted, Notice } from '@pulso/shared/ui';
import type { Ref } from 'react';
import type { SeatChoice } from '../studio';
import { PassToUse, PassUsed } from './payment';
import { SeatActions } from './seat-actions';
import { useSeatText } from './text';
import { useCutOff } from './use-cut-off';

export function HeldSeat({ seat, outcome }: { seat: SeatChoice; outcome: Ref<HTMLDivElement> }) {
  const t = useSeatText();
  const { rule } = useCutOff(seat);
  const position = seat.place?.position ?? 0;
  const standing = position ? 'waiting' : 'booked';
  return (
    <>
      <Notice ref={outcome} tabIndex={-1} $tone={position ? 'warning' : 'success'}>
        {seat.child
          ? t(`forChild.${standing}`, { child: seat.child.name, position })
          : t(`seat.${standing}`, { position })}
      </Notice>
      {position ? <PassToUse seat={seat} isFull /> : <PassUsed seat={seat} />}
      <Muted>{position ? t('seat.waitlistHint') : rule}</Muted>
      <SeatActions seat={seat} />
    </>
  );
}
