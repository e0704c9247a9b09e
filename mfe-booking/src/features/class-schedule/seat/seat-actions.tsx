import { useLanguage } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Button, Row, useConfirm } from '@pulso/shared/ui';
import { text, useText } from '../../../text';
import { AddToCalendar } from '../add-to-calendar';
import { useCancelBooking } from '../api';
import type { StudioClass } from '../studio';
import { usePresent } from '../use-present';
import { useWhen } from '../use-when';
import { useCutOff } from './use-cut-off';

export function SeatActions({ held }: { held: StudioClass }) {
  const t = useText();
  const when = useWhen();
  const report = useOutcomeToast(text);
  const language = useLanguage();
  const cancel = useCancelBooking();
  const [confirm, question] = useConfirm();
  const { isLate, rule } = useCutOff(held);
  const hasStarted = usePresent() >= Date.parse(held.startsAt);
  const isWaiting = held.place?.status === 'waiting';
  const act = isWaiting ? 'leave' : 'cancel';

  async function giveUp(): Promise<void> {
    const isSure = await confirm({
      title: t(`${act}.title`, { name: held.name[language] }),
      body: `${when(held.startsAt)} · ${isWaiting ? t('leave.body') : rule}`,
      confirmLabel: t(isLate && !isWaiting ? 'cancel.confirmLate' : `${act}.confirm`),
      cancelLabel: t(`${act}.keep`),
      isDestructive: true,
    });
    // Either outcome can take this component off the page, so it is told in a toast.
    if (isSure)
      await report(cancel.mutateAsync({ class_id: held.id, only_if_waiting: isWaiting }), {
        success: t(`${act}.done`),
      });
  }

  if (hasStarted) return null;
  return (
    <>
      <Row $gap={0.5}>
        {!isWaiting && (
          <AddToCalendar
            event={{
              ...held,
              title: held.name[language],
              details: [held.coach?.name, held.room[language]].filter(Boolean).join(' · '),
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
