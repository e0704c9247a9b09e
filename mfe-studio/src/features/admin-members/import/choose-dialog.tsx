import { Failure } from '@pulso/shared/forms';
import { SheetDialog } from '@pulso/shared/sheets';
import { Button, Checkbox, Muted, TextButton } from '@pulso/shared/ui';
import { useState } from 'react';
import { memberFormat, type Column } from './format';
import { ImportPreview } from './import-preview';
import { isChange, isInvitable } from './plan';
import { requestsFor } from './requests';
import type { Job } from './run-dialog';
import { importText, useText } from './text';
import { usePreview } from './use-preview';

const offered = Object.keys(memberFormat.columns) as Column[];

export function ChooseDialog({ onImport, onClose }: { onImport: (job: Job) => void; onClose: () => void }) {
  const t = useText();
  const { preview, lookup, choose } = usePreview();
  const [invites, setInvites] = useState(false);
  const labels = Object.fromEntries(offered.map((column) => [column, t(`columns.${column}`)]));
  const steps = preview?.steps ?? [];
  const count = steps.filter(isChange).length;
  const invitable = steps.filter(isInvitable).length;
  return (
    <SheetDialog
      title={t('title')}
      hint={t('hint')}
      format={memberFormat}
      labels={labels as Record<Column, string>}
      onTable={(table) => {
        choose(table);
        setInvites(false);
      }}
      onClose={onClose}
      action={
        preview &&
        (count > 0 || (invites && invitable > 0)) && (
          <Button onClick={() => onImport({ table: preview.table, steps, requests: requestsFor(steps, invites) })}>
            {count > 0 ? t('apply', { count }) : t('inviteOnly', { count: invitable })}
          </Button>
        )
      }
    >
      {lookup?.isFetching && <Muted role="status">{t('comparing')}</Muted>}
      <Failure error={lookup?.error} text={importText}>
        <TextButton onClick={() => lookup?.refetch()}>{t('retry')}</TextButton>
      </Failure>
      {preview && (
        <ImportPreview preview={preview}>
          {invitable > 0 && (
            <Checkbox
              label={t('invite', { count: invitable })}
              hint={t('inviteHint')}
              checked={invites}
              onChange={({ target }) => setInvites(target.checked)}
            />
          )}
        </ImportPreview>
      )}
    </SheetDialog>
  );
}
