import { handOffs, useContent, useNow } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { Badge, Button, ButtonLink, Muted, Row, useConfirm } from '@pulso/shared/ui';
import { Panel } from '../../../panel';
import { useText } from '../../../text';
import { AddToCalendar } from '../add-to-calendar';
import type { Appointment } from '../studio';
import { useWhen } from '../use-when';
import { useCancelAppointment } from './api';
import { Entry } from './entry';
import { dashboardText, useDashboardText } from './text';

export function MyAppointments({ appointments }: { appointments: Appointment[] }) {
  const [t, schedule] = [useDashboardText(), useText()];
  const when = useWhen();
  const now = useNow();
  const { booking } = useContent();
  const cancel = useCancelAppointment();
  const [confirm, question] = useConfirm();

  async function callOff({ id, coachName, startsAt }: Appointment): Promise<void> {
    const isSure = await confirm({
      title: t('appointment.cancelTitle', { name: coachName }),
      body: when(startsAt),
      confirmLabel: t('appointment.cancel'),
      cancelLabel: t('appointment.keep'),
      isDestructive: true,
    });
    if (isSure) cancel.mutate(id);
  }

  const request = (
    <ButtonLink to={handOffs(booking).appointment} $variant="outline">
      {t('mine.request')}
    </ButtonLink>
  );
  return (
    <Panel title={t('mine.appointments')} aside={request}>
      <Failure text={dashboardText} error={cancel.error} />
      {appointments.length === 0 ? (
        <Muted>{schedule('appointment.intro')}</Muted>
      ) : (
        <ul role="list">
          {appointments.map((each) => (
            <Entry
              key={each.id}
              title={schedule(`kinds.${each.kind}`)}
              startsAt={each.startsAt}
              details={[each.coachName]}
              badge={
                <Badge $tone={each.status === 'accepted' ? 'success' : 'warning'}>
                  {t(`appointment.${each.status}`)}
                </Badge>
              }
            >
              {each.reply && <q>{each.reply}</q>}
              {Date.parse(each.startsAt) > now && (
                <Row $gap={0.5}>
                  {each.status === 'accepted' && (
                    <AddToCalendar
                      event={{ ...each, title: schedule(`kinds.${each.kind}`), details: each.coachName }}
                    />
                  )}
                  <Button $variant="outline" onClick={() => void callOff(each)}>
                    {t('appointment.cancel')}
                  </Button>
                </Row>
              )}
            </Entry>
          ))}
        </ul>
      )}
      {question}
    </Panel>
  );
}
