import { parsePhone } from '@pulso/shared/format/phone';
import * as v from 'valibot';
import { problem } from './rules';

/** Apart from the other rules, so that signing in does not download the world's numbering plans. */
export const phone = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(problem('phoneMissing')),
  v.transform((typed) => parsePhone(typed) ?? ''),
  v.nonEmpty(problem('phone')),
);
