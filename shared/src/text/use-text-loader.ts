import { useTranslation } from 'react-i18next';
import { addTranslations } from '../providers/i18n';
import { useLanguage } from '../providers/services';
import type { MessageSource } from './define-text';

/**
 * Fetches words that a route leaves out of its `text`, for code that is fetched on demand. The remote must still list them,
 * so that a switch of language brings them too.
 */
export function useTextLoader({ namespace, load }: MessageSource): () => Promise<void> {
  const language = useLanguage();
  const { i18n } = useTranslation('kit', { lng: language, useSuspense: false });
  return async () => addTranslations(i18n, language, { [namespace]: await load(language) });
}
