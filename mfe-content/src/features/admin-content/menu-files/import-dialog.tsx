import { useToast } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { SheetDialog } from '@pulso/shared/sheets';
import { Button, Notice } from '@pulso/shared/ui';
import { text } from '../../../text';
import { menuFormat, type FileColumn } from './format';
import { ImportPreview } from './import-preview';
import { menuFileText } from './text';
import { useImport } from './use-import';

const offered = Object.keys(menuFormat.columns) as FileColumn[];

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const t = menuFileText.useText();
  const toast = useToast();
  const { preview, count, putsBack, skipsFaulty, isRedone, error, isBusy, choose, answer, apply } = useImport();
  const labels = Object.fromEntries(offered.map((column) => [column, t(`columns.${column}`)]));

  async function save(): Promise<void> {
    if (!(await apply())) return;
    toast({ title: t('done', { count }), tone: 'success' });
    onClose();
  }

  return (
    <SheetDialog
      title={t('title')}
      hint={t('hint')}
      format={menuFormat}
      labels={labels as Record<FileColumn, string>}
      onTable={choose}
      onClose={onClose}
      action={
        count > 0 && (
          <Button disabled={isBusy} onClick={save}>
            {t('apply', { count })}
          </Button>
        )
      }
    >
      {isRedone && <Notice $tone="danger">{t('redone')}</Notice>}
      {preview && <ImportPreview preview={preview} answers={{ putsBack, skipsFaulty }} onAnswer={answer} />}
      <Failure error={error} text={text} />
    </SheetDialog>
  );
}
