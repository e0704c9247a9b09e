import { useToast } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { SheetPicker } from '@pulso/shared/sheets';
import { Button, Dialog, Muted, Notice, useKitText } from '@pulso/shared/ui';
import { text } from '../../../text';
import { DialogFooter } from './dialog-footer';
import { menuFormat, type FileColumn } from './format';
import { ImportPreview } from './import-preview';
import { menuFileText } from './text';
import { useImport } from './use-import';

const offered = Object.keys(menuFormat.columns) as FileColumn[];

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const t = menuFileText.useText();
  const kit = useKitText();
  const toast = useToast();
  const { preview, count, putsBack, skipsFaulty, isRedone, error, isBusy, choose, answer, apply } = useImport();
  const labels = Object.fromEntries(offered.map((column) => [column, t(`columns.${column}`)]));

  async function save(): Promise<void> {
    if (!(await apply())) return;
    toast({ title: t('done', { count }), tone: 'success' });
    onClose();
  }

  return (
    <Dialog title={t('title')} width={46} onClose={onClose}>
      <Muted>{t('hint')}</Muted>
      <SheetPicker format={menuFormat} labels={labels as Record<FileColumn, string>} onTable={choose} />
      {isRedone && <Notice $tone="danger">{t('redone')}</Notice>}
      {preview && <ImportPreview preview={preview} answers={{ putsBack, skipsFaulty }} onAnswer={answer} />}
      <Failure error={error} text={text} />
      <DialogFooter>
        <Button $variant="outline" onClick={onClose}>
          {kit('cancel')}
        </Button>
        {count > 0 && (
          <Button disabled={isBusy} onClick={save}>
            {t('apply', { count })}
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}
