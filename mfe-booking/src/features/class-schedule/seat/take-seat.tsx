import { useContent } from '@pulso/shared';
import { Form, useFields } from '@pulso/shared/forms';
import { Muted, Notice } from '@pulso/shared/ui';
import type { SeatChoice } from '../studio';
import { WaiverField } from '../waiver-field';
import { useBook } from './api';
import { PassToUse, PricesLink } from './payment';
import { seatText, useSeatText } from './text';
import { useCutOff } from './use-cut-off';

export function TakeSeat({ seat, isFull }: { seat: SeatChoice; isFull: boolean }) {
  const t = useSeatText();
  const { requiresPass } = useContent().rules;
  const { rule } = useCutOff(seat);
  const book = useBook();
  const fields = useFields({ accepts_waiver: false }, { keptAs: false });
  const { id, startsAt, child } = seat;
  const act = isFull ? 'join' : 'book';
  const named = child && { child: child.name };
  if (requiresPass && !seat.wouldPay && !seat.place?.pass) {
    return (
      <Notice $tone="warning">
        {t('errors.pass_required')} <PricesLink />
      </Notice>
    );
  }
  return (
    <>
      <PassToUse seat={seat} isFull={isFull} />
      <Muted>{isFull ? t('seat.waitlistHint') : rule}</Muted>
      <Form
        text={seatText}
        write={book}
        {...fields.sendWith((waiver) =>
          book.mutateAsync({ class_id: id, seen_start: startsAt, member_id: child?.id, ...waiver }),
        )}
        submitLabel={named ? t(`forChild.${act}`, named) : t(`seat.${act}`)}
        placing="wide"
      >
        <WaiverField
          field={fields.field}
          isOnFile={seat.hasWaiver}
          words={named && { title: t('forChild.waiver', named), accept: t('forChild.accept', named) }}
        />
      </Form>
    </>
  );
}
