import * as v from 'valibot';
import { id, language, listOf, moment, personName, text, whole } from './parts';

export const ownMessages = listOf({ name: text, contact: text, message: text, sentAt: moment });

export const contact = {
  inbox_waiting: v.strictObject({ waiting: whole }),
  list_messages: v.strictObject({
    total: whole,
    foundIds: v.array(id),
    isFull: v.boolean(),
    messages: listOf({
      id,
      name: text,
      email: v.nullable(text),
      phone: v.nullable(text),
      body: text,
      language,
      sentAt: moment,
      doneAt: v.nullable(moment),
      doneBy: personName,
      version: whole,
    }),
  }),
};
