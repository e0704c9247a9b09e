import { useRef, useState } from 'react';
import { SheetFault } from './fault';
import type { SheetFormat } from './format';
import { guessMatch, likeliestSheet, type Match } from './match';
import { readSheets } from './read-sheets';
import type { Sheet } from './sheet';
import { tableOf, type SheetTable } from './table';

export interface Reading<Column extends string> {
  sheets: Sheet[];
  sheet: Sheet;
  match: Match<Column>;
}

interface Progress<Column extends string> {
  isOpening?: boolean;
  reading?: Reading<Column>;
  /** Nothing, while the columns are being matched. */
  table?: SheetTable<Column>;
  fault?: SheetFault;
}

interface SheetFile<Column extends string> extends Progress<Column> {
  open(file: File): Promise<void>;
  revise(reading: Reading<Column>): void;
  confirm(reading: Reading<Column>): void;
}

/** Anything else is the browser's: the file has gone, or the code that reads it did not arrive. */
const faultOf = (error: unknown): SheetFault => (error instanceof SheetFault ? error : new SheetFault('unreadable'));

function settled<Column extends string>(reading: Reading<Column>, format: SheetFormat<Column>): Progress<Column> {
  const matched = reading.match.columns.filter(Boolean);
  if (new Set(matched).size < matched.length) return { reading, fault: new SheetFault('repeated') };
  if (!format.identifiedBy.some((column) => matched.includes(column)))
    return { reading, fault: new SheetFault('unidentified') };
  try {
    return { reading, table: tableOf(reading.sheet, reading.match, format) };
  } catch (error) {
    return { reading, fault: faultOf(error) };
  }
}

export function useSheetFile<Column extends string>(
  format: SheetFormat<Column>,
  onTable: (table?: SheetTable<Column>) => void,
): SheetFile<Column> {
  const [progress, setProgress] = useState<Progress<Column>>({});
  const lastChosen = useRef<File>(undefined);

  function show(next: Progress<Column>): void {
    setProgress(next);
    onTable(next.table);
  }

  async function firstLook(file: File): Promise<Progress<Column>> {
    const sheets = await readSheets(file, format);
    const sheet = likeliestSheet(sheets, format);
    const match = guessMatch(sheet, format);
    const reading = { sheets, sheet, match };
    return match.isSure && sheets.length === 1 ? settled(reading, format) : { reading };
  }

  return {
    ...progress,
    async open(file) {
      lastChosen.current = file;
      show({ isOpening: true });
      const next = await firstLook(file).catch((error: unknown) => ({ fault: faultOf(error) }));
      if (lastChosen.current === file) show(next);
    },
    revise: (reading) => show({ reading }),
    confirm: (reading) => show(settled(reading, format)),
  };
}
