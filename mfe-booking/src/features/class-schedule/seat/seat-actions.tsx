import { useLanguage } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Button, Row, Stack, useConfirm } from '@pulso/shared/ui';
import { AddToCalendar } from '../add-to-calendar';
import type { Seat } from '../studio';
import { usePresent } from '../use-present';
import { useWhen } from '../use-when';
import { useCancelBooking } from './api';
import { seatText, useSeatText } from './text';
import { useCutOff } from './use-cut-off';

/** It follows the clock, since the cut-off may pass while the question is open. */
function CancelTerms({ seat }: { seat: Seat }) {
  const t = useSeatText();
  const when = useWhen();
  const language = useLanguage();
  const { isLate, rule } = useCutOff(seat);
  const pass = seat.place?.pass;
  return (
    <Stack $gap={0.6}>
      <p>
        {when(seat.startsAt)} · {rule}
      </p>
      {pass && pass.left !== null && (
        <strong>{t(isLate ? 'pay.isSpent' : 'pay.comesBack', { pass: pass.name[language] })}</strong>
      )}
    </Stack>
  );
}

export function SeatActions({ seat }: { seat: Seat }) {
  const t = useSeatText();
  const when = useWhen();
  const report = useOutcomeToast(seatText);
  const language = useLanguage();
  const cancel = useCancelBooking();
  const [confirm, question] = useConfirm();
  const { isLate } = useCutOff(seat);
  const hasStarted = usePresent() >= Date.parse(seat.startsAt);
  const { child } = seat;
  const name = seat.name[language];
  const isWaiting = seat.place?.status === 'waiting';
  const act = isWaiting ? 'leave' : 'cancel';
  const say = (part: 'title' | 'confirm' | 'keep' | 'done'): string =>
    child ? t(`forChild.${act}.${part}`, { name, child: child.name }) : t(`${act}.${part}`, { name });

  async function giveUp(): Promise<void> {
    const isSure = await confirm({
      title: say('title'),
      body: isWaiting ? `${when(seat.startsAt)} · ${t('leave.body')}` : <CancelTerms seat={seat} />,
      confirmLabel: isLate && !isWaiting ? t('cancel.confirmLate') : say('confirm'),
      cancelLabel: say('keep'),
      isDestructive: true,
    });
    if (!isSure) return;
    // Either outcome can take this component off the page, so it is told in a toast.
    await report(cancel.mutateAsync({ class_id: seat.id, only_if_waiting: isWaiting, member_id: child?.id }), {
      success: say('done'),
    });
  }

  if (hasStarted) return null;
  return (
    <>
      <Row $gap={0.5}>
        {!isWaiting && (
          <AddToCalendar
            event={{
              ...seat,
              // A calendar would take a second child's seat for a change to the first's.
              ...(child ? { id: `${seat.id}-${child.id}`, title: `${name} (${child.name})` } : { title: name }),
              details: [seat.coach?.name, seat.room[language]].filter(Boolean).join(' · '),
            }}
          />
        )}
        <Button $variant="outline" disabled={cancel.isPending} onClick={() => void giveUp()}>
          {t(`${act}.open`)}
        </Button>
      </Row>
      {question}
    </>
  );
}
