import * as v from 'valibot';
import { flag, id, listOf, text } from './parts';

const stored = v.strictObject({
  id,
  name: text,
  email: text,
  phone: v.nullable(text),
  isChild: flag,
  /** An account, or its child, whose proven address the file does not give. */
  isUnproven: flag,
  /** They could have an account, and no import has invited them. */
  isUninvited: flag,
  /** The blanks that an import may fill. */
  lacks: v.array(v.picklist(['email', 'phone', 'birthday', 'language'])),
  lacksNotes: flag,
  /** One for each pass that was imported for them. */
  passMarks: v.array(text),
  /** They also have one that was sold or given here. */
  hasOwnPasses: flag,
});

export const memberImport = {
  preview_member_import: listOf({ member: v.nullable(stored), lookalikes: v.array(stored) }),
};
