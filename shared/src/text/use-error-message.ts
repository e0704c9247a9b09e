import { useTranslation } from 'react-i18next';
import { BackendError } from '../backend/backend';
import { useLanguage } from '../providers/services';
import type { MessageSource } from './define-text';

/** Puts an error into words: `errors.<code>` in the given namespace, then in the kit's, then a general apology. */
export function useErrorMessage(text?: MessageSource): (error: unknown) => string {
  const { t } = useTranslation('kit', { lng: useLanguage(), useSuspense: false });
  return (error) => {
    const code = BackendError.codeOf(error);
    const keys = [`${text?.namespace ?? 'kit'}:errors.${code}`, `errors.${code}`, 'errors.unknown'];
    return t(keys, { replace: code ? (error as BackendError).facts : {} });
  };
}
