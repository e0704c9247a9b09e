import * as v from 'valibot';
import { flag, id, inBoth, listOf, moment, personName, text, whole } from './parts';

/** A row of any published table, with the columns that it had then. */
const row = v.nullable(v.record(text, v.unknown()));

const changes = {
  total: whole,
  changes: listOf({
    id: whole,
    table: text,
    name: v.nullable(inBoth),
    fields: v.array(text),
    before: row,
    after: row,
    /** The names of the rows that it points at, by column and then by value. */
    links: v.record(text, v.record(text, inBoth)),
  }),
};

export const history = {
  changes_of_save: v.strictObject(changes),
  content_history: v.strictObject({
    total: whole,
    saves: listOf({
      ...changes,
      id,
      savedAt: moment,
      savedBy: personName,
      kind: v.picklist(['save', 'undo', 'redo']),
      isMove: flag,
      tables: v.array(text),
      undoneAt: v.nullable(moment),
      undoneBy: personName,
    }),
  }),
};
