export { bare, type ColumnKind, type SheetFormat } from './format';
export { guessMatch } from './match';
export { readSheets } from './read-sheets';
export { SheetDialog } from './sheet-dialog';
export { tableOf, unescaped, type SheetRow, type SheetTable } from './table';
