import { toCsv } from '@pulso/shared/format/csv';
import { saveFile } from '@pulso/shared/format/save-file';
import { Button, Notice, Stack } from '@pulso/shared/ui';
import { Download } from 'lucide-react';
import type { Column, MemberTable } from './format';
import { groupBy } from './people';
import type { Step } from './plan';
import { useText } from './text';
import { useFaultWords } from './words';

/** Says how many rows have a problem, and gives them back as a file to correct and import. */
export function LeftOut({ table, steps }: { table: MemberTable; steps: Step[] }) {
  const t = useText();
  const wordsFor = useFaultWords(table);
  const faulty = steps.filter(({ outcome }) => outcome === 'faulty');
  const numbers = new Set(faulty.flatMap(({ person }) => person.entries.map(({ row }) => row)));
  const rows = table.rows.filter(({ number }) => numbers.has(number));
  if (rows.length === 0) return null;

  function download(): void {
    const columns = Object.keys(table.headings) as Column[];
    const faults = groupBy(
      faulty.flatMap((step) => step.faults),
      ({ row }) => [row],
    );
    const lines = rows.map(({ number, cells }) => [
      ...columns.map((column) => cells[column]),
      number,
      faults.get(number)?.map(wordsFor).join(' ') ?? t('leftOut.withOthers'),
    ]);
    const headings = [...columns.map((column) => t(`columns.${column}`)), t('leftOut.row'), t('leftOut.problem')];
    saveFile(t('leftOut.file'), toCsv([headings, ...lines]), 'text/csv');
  }

  return (
    <Notice $tone="warning">
      <Stack $gap={0.5} $align="flex-start">
        <p>{t('leftOut.count', { count: rows.length })}</p>
        <Button $variant="outline" onClick={download}>
          <Download /> {t('leftOut.download')}
        </Button>
      </Stack>
    </Notice>
  );
}
