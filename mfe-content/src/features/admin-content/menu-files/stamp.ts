import type { ColumnName } from './format';

/*
 * An exported row ends in a stamp: a short digest of each of its cells. It lets an import tell a cell that the owner
 * changed in the file from one that has changed in the menu since.
 */
export const STAMP_HEADING = 'export_stamp';

const DIGITS = 4;
const COLUMNS_IN_1_0_0 = 22;

/** FNV-1a. Nothing depends on it being hard to forge. */
export function digestOf(cell: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < cell.length; at++) hash = Math.imul(hash ^ cell.charCodeAt(at), 0x01000193);
  return ((hash >>> 0) % 36 ** DIGITS).toString(36).padStart(DIGITS, '0');
}

/** It begins with a letter, so that no spreadsheet takes it for a number. */
export const writeStamp = (cells: string[]): string => `v${cells.map(digestOf).join('')}`;

export type Stamp = Partial<Record<ColumnName, string>>;

/** Each column's digest, or nothing for a stamp that is missing or damaged. Version 1.0.0 stamped fewer columns. */
export function readStamp(text: string | undefined, columns: ColumnName[]): Stamp | undefined {
  const count = [columns.length, COLUMNS_IN_1_0_0].find((each) => text?.length === 1 + each * DIGITS);
  if (!text || !count || !/^v[a-z\d]+$/.test(text)) return undefined;
  return Object.fromEntries(
    columns.slice(0, count).map((column, at) => [column, text.slice(1 + at * DIGITS, 1 + (at + 1) * DIGITS)]),
  );
}
