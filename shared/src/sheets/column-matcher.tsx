import { useMemo } from 'react';
import { styled } from 'styled-components';
import { Grid, SelectField } from '../ui';
import { NO_HEADINGS, samplesOf, type Match } from './match';
import { filledIn, HEADINGS_WITHIN_ROWS, type Sheet } from './sheet';
import { sheetsText } from './text';

const SHOWN_CELLS = 3;
const LONGEST_SHOWN = 28;
const OFFERED_ROWS = 20;

const Columns = styled(Grid)`
  overflow-wrap: anywhere;
`;

function glimpse(cells: string[]): string {
  const shorten = (cell: string): string => cell.replace(new RegExp(`^(.{${LONGEST_SHOWN}}).+`, 'su'), '$1…');
  return [...new Set(cells)].slice(0, SHOWN_CELLS).map(shorten).join(' · ');
}

/** A, B … Z, AA, as spreadsheets name them. */
const letterOf = (at: number): string =>
  (at >= 26 ? letterOf(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));

interface Props<Column extends string> {
  sheet: Sheet;
  match: Match<Column>;
  labels: Record<Column, string>;
  onHeadingRow: (headingRow: number) => void;
  onColumns: (columns: Match<Column>['columns']) => void;
}

/** One list for each of the file's columns, over a few of its cells. Lists, unlike a wide table, fit a phone. */
export function ColumnMatcher<Column extends string>({
  sheet,
  match: { headingRow, columns },
  labels,
  onHeadingRow,
  onColumns,
}: Props<Column>) {
  const t = sheetsText.useText();
  const samples = useMemo(() => samplesOf(sheet, headingRow), [sheet, headingRow]);
  const offeredRows = [...sheet.rows.slice(0, HEADINGS_WITHIN_ROWS).entries()]
    .filter(([, cells]) => filledIn(cells).length > 0)
    .filter(([at], place) => place < OFFERED_ROWS || at <= headingRow);
  const isRepeated = (at: number): boolean =>
    columns.some((each, other) => each && other !== at && each === columns[at]);
  return (
    <>
      <SelectField
        label={t('headingRow')}
        value={headingRow}
        onChange={({ target }) => onHeadingRow(Number(target.value))}
      >
        <option value={NO_HEADINGS}>{t('noHeadings')}</option>
        {offeredRows.map(([at, cells]) => (
          <option key={at} value={at}>
            {t('row', { number: at + 1, cells: glimpse(filledIn(cells)) })}
          </option>
        ))}
      </SelectField>
      <Columns $min={13} $keepEmpty>
        {samples.map(
          (cells, at) =>
            (cells.length > 0 || columns[at]) && (
              <SelectField
                key={at}
                label={glimpse(filledIn([sheet.rows[headingRow]?.[at] ?? ''])) || t('column', { letter: letterOf(at) })}
                hint={glimpse(cells)}
                error={isRepeated(at) ? t('repeated') : undefined}
                value={columns[at] ?? ''}
                onChange={({ target }) => onColumns(columns.with(at, (target.value as Column) || undefined))}
              >
                <option value="">{t('leaveOut')}</option>
                {Object.entries<string>(labels).map(([column, label]) => (
                  <option key={column} value={column}>
                    {label}
                  </option>
                ))}
              </SelectField>
            ),
        )}
      </Columns>
    </>
  );
}
