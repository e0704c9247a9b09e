import { editOf, type Kind } from '../kinds';
import type { FieldGroup } from './fields';
import type { Subject } from './use-editor';

export const onlyRow = (id: string, kind: Kind, groups: FieldGroup[]): Subject => ({
  id,
  kind,
  groups,
  valuesIn: ([row]) => row,
  editsOf: (rows, changes) => rows.map((row) => editOf(kind, row, changes)),
});
