import { useFormat, useLanguage } from '@pulso/shared';
import { Button, EmptyState, Muted, QueryState, Row, Stack, Subheading } from '@pulso/shared/ui';
import { CalendarX, UserPlus } from 'lucide-react';
import { useDeskRoster } from './api';
import type { DeskClass, DeskDay } from './desk';
import { Roster } from './roster';
import { StepDialog } from './step-dialog';
import { deskText, useText } from './text';
import { useSteps } from './use-steps';

/** One class: who is in it, and the dialogs that bring someone in. */
export function ClassDesk({ held, desk }: { held: DeskClass; desk: DeskDay }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const query = useDeskRoster(held.id);
  const people = query.data ?? [];
  const steps = useSteps(held, desk, people);

  const time = `${format.time(held.startsAt)} – ${format.time(held.endsAt)}`;
  return (
    <>
      <Row $justify="space-between">
        <Stack $gap={0.2} style={{ flex: '1 1 12rem', overflowWrap: 'anywhere' }}>
          <Subheading>{held.name[language]}</Subheading>
          <Muted>{[time, held.coach?.name, held.room[language]].filter(Boolean).join(' · ')}</Muted>
        </Stack>
        {!held.isCancelled && (
          <Button $large onClick={() => steps.go({ kind: 'search' })}>
            <UserPlus /> {t('add.open')}
          </Button>
        )}
      </Row>
      {held.isCancelled ? (
        <EmptyState icon={<CalendarX />} title={t('errors.class_cancelled')} />
      ) : (
        <QueryState query={query} text={deskText}>
          {() => <Roster held={held} isToday={desk.isToday} people={people} steps={steps} />}
        </QueryState>
      )}
      <StepDialog held={held} desk={desk} people={people} steps={steps} />
    </>
  );
}
