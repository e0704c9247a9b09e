import { BackendError, useLanguage, type Language } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { useMemo } from 'react';
import { text } from '../../text';
import { historyText, useText } from './text';
import type { Telling } from './use-telling';

interface Facts {
  table?: string;
  field?: string;
  name?: Record<Language, string> | null;
}

export function UndoFailure({ error, telling }: { error: unknown; telling: Telling }) {
  const t = useText();
  const language = useLanguage();
  const code = BackendError.codeOf(error);
  const { table, field, name }: Facts = code ? (error as BackendError).facts : {};
  const subject = table && (name?.[language] ?? telling.titleOf(table));
  const label = table && field ? telling.labelFor(table, field) : '';
  // A new error is scrolled into view, so it must stay the same one.
  const told = useMemo(
    () => (code && subject ? new BackendError(code, { name: subject, field: label }) : error),
    [code, subject, label, error],
  );
  // An undo meets the editors' rules, so a refusal that the history has no words for is in theirs.
  const key = `errors.${code}` as 'errors.save_gone';
  const title = BackendError.isRefusal(error) ? t('failed') : undefined;
  return <Failure error={told} text={t(key) === key ? text : historyText} title={title} />;
}
