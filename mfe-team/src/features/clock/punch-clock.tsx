import { useFormat } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { Button, color, radius, Stack, TextButton } from '@pulso/shared/ui';
import { useState } from 'react';
import { styled } from 'styled-components';
import { ReasonDialog } from '../../reason-dialog';
import type { Shift } from '../../shifts/shift';
import { text, useText } from '../../text';
import { useReportMissed, type Clock } from './api';
import { ClockFace } from './clock-face';
import { PunchButtons } from './punch-buttons';
import { usePunching } from './use-punching';

const Panel = styled(Stack)`
  --quiet: ${color.mist};
  --focus: ${color.highlight};
  padding: clamp(1.5rem, 5vw, 2.75rem) 1.25rem;
  border-radius: ${radius.large};
  background: ${color.ink};
  color: ${color.ground};
  text-align: center;

  h2 {
    font-size: 1.0625rem;
  }
  [aria-disabled='true'] {
    opacity: 0.5;
  }
`;

function MissedDialog({ shift, onClose }: { shift: Shift; onClose: () => void }) {
  const t = useText();
  const format = useFormat();
  const report = useReportMissed(shift.id);
  return (
    <ReasonDialog
      keptAs={`missed-clock-out:${shift.id}`}
      title={t('missed.title')}
      label={t('missed.label')}
      confirmLabel={t('missed.send')}
      write={report}
      onConfirm={(note) => report.mutateAsync(note)}
      onClose={onClose}
    >
      <p>{t('missed.body', { when: format.dateTime(shift.startedAt) })}</p>
    </ReasonDialog>
  );
}

export function PunchClock({ clock }: { clock: Clock }) {
  const t = useText();
  const format = useFormat();
  const punch = usePunching(clock);
  const [missed, setMissed] = useState<Shift>();
  const { shift } = clock;
  return (
    <>
      <Panel $align="center" $gap={1.25}>
        <ClockFace clock={clock} />
        {shift?.isForgotten ? (
          <>
            <p>{t('missed.prompt', { when: format.dateTime(shift.startedAt) })}</p>
            <Button $large onClick={() => setMissed(shift)}>
              {t('missed.tell')}
            </Button>
          </>
        ) : (
          <>
            <PunchButtons clock={clock} isBusy={punch.isPending} onPunch={punch.send} />
            {shift && <TextButton onClick={() => setMissed(shift)}>{t('missed.title')}</TextButton>}
          </>
        )}
      </Panel>
      <Failure error={punch.error} text={text} />
      {missed && <MissedDialog shift={missed} onClose={() => setMissed(undefined)} />}
    </>
  );
}
