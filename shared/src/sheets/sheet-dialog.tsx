import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button, color, Dialog, DialogActions, Muted, Notice, Row, SelectField, Stack, useKitText } from '../ui';
import { useIgnoredSecondTap } from '../ui/use-ignored-second-tap';
import { ColumnMatcher } from './column-matcher';
import { FileDrop } from './file-drop';
import type { SheetFormat } from './format';
import { guessMatch } from './match';
import type { SheetTable } from './table';
import { sheetsText } from './text';
import { useSheetFile, type Reading } from './use-sheet-file';

const MOST_IGNORED_NAMED = 8;

/** Keeps a long dialog's buttons in reach, and whatever has focus from under them. */
const Footer = styled(DialogActions)`
  position: sticky;
  bottom: 0;
  margin-bottom: -1.5rem;
  padding-block: 0.75rem;
  border-top: 1px solid ${color.line};
  background: ${color.paper};

  dialog:has(&) {
    scroll-padding-bottom: 7rem;
  }
`;

/** It takes the place of "See the preview", whose double tap must not import. */
function Action({ children }: { children: ReactNode }) {
  return (
    <span style={{ display: 'contents' }} {...useIgnoredSecondTap()}>
      {children}
    </span>
  );
}

interface Props<Column extends string> {
  title: string;
  hint: string;
  format: SheetFormat<Column>;
  /** Each column in the reader's language, in the order offered. */
  labels: Record<Column, string>;
  /** Gets the rows once their columns are settled, and nothing whenever they are in question again. */
  onTable: (table?: SheetTable<Column>) => void;
  /** The preview. */
  children?: ReactNode;
  /** The button that imports. */
  action?: ReactNode;
  onClose: () => void;
}

function MatchStep<Column extends string>({
  format,
  labels,
  reading,
  onChange,
}: Pick<Props<Column>, 'format' | 'labels'> & {
  reading: Reading<Column>;
  onChange: (reading: Reading<Column>) => void;
}) {
  const t = sheetsText.useText();
  const { sheets, sheet, match } = reading;
  const show = (shown = sheet, headingRow?: number): void =>
    onChange({ sheets, sheet: shown, match: guessMatch(shown, format, headingRow) });
  return (
    <>
      <p>{t('instruction')}</p>
      {sheets.length > 1 && (
        <SelectField
          label={t('sheet')}
          value={sheets.indexOf(sheet)}
          onChange={({ target }) => show(sheets[Number(target.value)])}
        >
          {sheets.map(({ name }, at) => (
            <option key={at} value={at}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      <ColumnMatcher
        sheet={sheet}
        match={match}
        labels={labels}
        onHeadingRow={(headingRow) => show(sheet, headingRow)}
        onColumns={(columns) => onChange({ ...reading, match: { ...match, columns } })}
      />
    </>
  );
}

/** Takes a CSV or .xlsx file, and asks about its sheet and columns unless its headings leave no doubt. */
export function SheetDialog<Column extends string>({
  title,
  hint,
  format,
  labels,
  onTable,
  children,
  action,
  onClose,
}: Props<Column>) {
  const t = sheetsText.useText();
  const kit = useKitText();
  const { isOpening, reading, table, fault, open, revise, confirm } = useSheetFile(format, onTable);
  const step = useRef<HTMLDivElement>(null);
  const stage = reading && (table ? 'matched' : 'matching');
  // The button that led here has gone, and a keyboard would otherwise start again from the top.
  useEffect(() => step.current?.focus(), [stage]);
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => void notice.current?.scrollIntoView({ block: 'nearest' }), [fault]);

  const ignored = table?.ignoredHeadings ?? [];
  const named = ignored.slice(0, MOST_IGNORED_NAMED).join(', ') + (ignored.length > MOST_IGNORED_NAMED ? '…' : '');
  const columns = format.identifiedBy.map((each) => labels[each]).join(', ');
  return (
    <Dialog title={title} width={46} onClose={onClose}>
      <Muted>{hint}</Muted>
      <FileDrop onFile={open} />
      {isOpening && <Muted role="status">{t('opening')}</Muted>}
      {reading && (
        <Stack ref={step} role="group" aria-label={t('columns')} tabIndex={-1} style={{ outline: 'none' }}>
          {table ? (
            <Row>
              <Button $variant="outline" onClick={() => revise(reading)}>
                {t('change')}
              </Button>
              <Muted>{ignored.length > 0 ? t('ignored', { headings: named }) : t('allMatched')}</Muted>
            </Row>
          ) : (
            <MatchStep format={format} labels={labels} reading={reading} onChange={revise} />
          )}
        </Stack>
      )}
      {fault && (
        <Notice ref={notice} $tone="danger">
          {t(`faults.${fault.code}`, { ...fault.facts, columns })}
        </Notice>
      )}
      {children}
      <Footer>
        <Button $variant="outline" onClick={onClose}>
          {kit('cancel')}
        </Button>
        {reading && !table && <Button onClick={() => confirm(reading)}>{t('confirm')}</Button>}
        {table && <Action>{action}</Action>}
      </Footer>
    </Dialog>
  );
}
