import { BackendError, useFormat } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { Button, color, Dialog, DialogActions, Muted, Notice } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { MemberTable } from './format';
import { LeftOut } from './left-out';
import type { Step } from './plan';
import type { Request } from './requests';
import { Totals } from './totals';
import { importText, useText } from './text';
import type { Run } from './use-run';

const Bar = styled.progress`
  width: 100%;
  accent-color: ${color.ink};
`;

/** An import as its preview showed it. */
export interface Job {
  table: MemberTable;
  steps: Step[];
  requests: Request[];
}

export function RunDialog({
  job: { table, steps, requests },
  run,
  onClose,
}: {
  job: Job;
  run: Run;
  onClose: () => void;
}) {
  const t = useText();
  const format = useFormat();
  const isDone = run.done === requests.length;
  const invited = requests.filter(({ invites }) => invites).length;
  const progress = t('run.progress', { done: format.number(run.done), all: format.number(requests.length) });
  const mayContinue = !isDone && !run.isBusy && !BackendError.isRefusal(run.error);
  const leave = run.isBusy ? run.stop : onClose;
  return (
    <Dialog title={t(isDone ? 'run.done' : 'title')} width={46} closesOnOutsideClick={false} onClose={leave}>
      {isDone ? (
        <>
          <Totals steps={steps} />
          <Notice $tone="success">{invited > 0 ? t('run.invited', { count: invited }) : t('run.nothingSent')}</Notice>
          <LeftOut table={table} steps={steps} />
        </>
      ) : (
        <>
          <Bar aria-label={t('title')} value={run.done} max={requests.length} />
          <p role="status">{progress}</p>
          <Muted>{t(run.isBusy ? 'run.keepOpen' : 'run.stopped')}</Muted>
          <Failure error={run.error} text={importText} />
        </>
      )}
      <DialogActions>
        <Button $variant={isDone ? undefined : 'outline'} onClick={leave}>
          {t(run.isBusy ? 'run.stop' : 'run.close')}
        </Button>
        {mayContinue && <Button onClick={() => run.start(requests, run.done)}>{t('run.continue')}</Button>}
      </DialogActions>
    </Dialog>
  );
}
