import { type Coach } from '@pulso/shared';
import { Failure, Form, useFields } from '@pulso/shared/forms';
import { ButtonLink, EmptyState, Muted, Notice, QueryState, Stack, Subheading, TextAreaField } from '@pulso/shared/ui';
import { CalendarOff } from 'lucide-react';
import { text, useText } from '../../../text';
import { MembersOnly } from '../members-only';
import type { AppointmentKind } from '../studio';
import { useChoices } from '../use-choices';
import { useWhen } from '../use-when';
import { WaiverField } from '../waiver-field';
import { useAppointmentTimes, useRequestAppointment } from './api';
import { TimePicker } from './time-picker';

const blank = { note: '', accepts_waiver: false };

export function RequestForm({ coach, kind }: { coach: Coach; kind: AppointmentKind }) {
  const t = useText();
  const when = useWhen();
  const { time: asked, choose } = useChoices();
  const query = useAppointmentTimes(coach.id);
  const request = useRequestAppointment();
  const fields = useFields(blank, { keptAs: 'appointment-request' });
  const time = query.data?.times.find((each) => each === asked);

  async function send(startsAt: string, typed: typeof blank): Promise<void> {
    await request.mutateAsync({ request_id: fields.id, coach_id: coach.id, kind, starts_at: startsAt, ...typed });
    fields.reset(blank);
    choose({ time: undefined });
  }

  return (
    <Stack>
      <Subheading>{t('appointment.when', { name: coach.name })}</Subheading>
      <QueryState query={query}>
        {({ times }) =>
          times.length > 0 ? (
            <TimePicker times={times} />
          ) : (
            <EmptyState icon={<CalendarOff />} title={t('appointment.noTimes')} hint={t('appointment.noTimesHint')} />
          )
        }
      </QueryState>
      {/* A time that someone else took leaves the list, and the form goes with it. */}
      {!time && <Failure text={text} error={request.error} />}
      {request.isSuccess && !time && (
        <>
          <Notice $tone="success">{t('appointment.sent', { when: when(request.variables.starts_at) })}</Notice>
          <ButtonLink to="/account" $variant="outline">
            {t('appointment.seeAccount')}
          </ButtonLink>
        </>
      )}
      {time && (
        <MembersOnly signInLabel={t('appointment.signIn')}>
          <Form
            text={text}
            write={request}
            {...fields.sendWith((typed) => send(time, typed))}
            submitLabel={t('appointment.send', { when: when(time) })}
            placing="wide"
          >
            <TextAreaField
              label={t('appointment.note')}
              isOptional
              rows={3}
              maxLength={1000}
              {...fields.field('note')}
            />
            <WaiverField field={fields.field} isOnFile={query.data?.hasWaiver ?? false} />
          </Form>
        </MembersOnly>
      )}
      <Muted>{t('appointment.terms')}</Muted>
    </Stack>
  );
}
