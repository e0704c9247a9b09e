import { saveFile } from '@pulso/shared/format/save-file';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Button } from '@pulso/shared/ui';
import { Download, Upload } from 'lucide-react';
import { useState } from 'react';
import { useLatest } from '../../../api';
import { text } from '../../../text';
import { menuCsv } from './columns';
import { ImportDialog } from './import-dialog';
import { menuFileText } from './text';

export function MenuFileActions() {
  const t = menuFileText.useText();
  const report = useOutcomeToast(text);
  const latest = useLatest('drinks');
  const [isImporting, setImporting] = useState(false);
  const exportMenu = () =>
    report(latest.mutateAsync().then((drinks) => saveFile('menu.csv', menuCsv(drinks), 'text/csv')));
  return (
    <>
      <Button $variant="outline" onClick={exportMenu}>
        <Download /> {t('export')}
      </Button>
      <Button $variant="outline" onClick={() => setImporting(true)}>
        <Upload /> {t('import')}
      </Button>
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
