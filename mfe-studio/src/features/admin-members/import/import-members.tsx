import { Button } from '@pulso/shared/ui';
import { Upload } from 'lucide-react';
import { useState } from 'react';
import { ChooseDialog } from './choose-dialog';
import { RunDialog, type Job } from './run-dialog';
import { useText } from './text';
import { useRun } from './use-run';

/** The button that imports members from a spreadsheet, with its dialogs. */
export function ImportMembers() {
  const t = useText();
  const [stage, setStage] = useState<'closed' | 'choosing' | Job>('closed');
  const run = useRun();
  const close = (): void => setStage('closed');

  function start(job: Job): void {
    setStage(job);
    run.start(job.requests);
  }

  return (
    <>
      <Button $variant="outline" onClick={() => setStage('choosing')}>
        <Upload /> {t('open')}
      </Button>
      {stage === 'choosing' && <ChooseDialog onImport={start} onClose={close} />}
      {typeof stage === 'object' && <RunDialog job={stage} run={run} onClose={close} />}
    </>
  );
}
