import { useContent, type Content, type Language } from '@pulso/shared';
import { fetchJson } from '@pulso/shared/providers';
import { keepPreviousData, useQuery } from '@tanstack/react-query';

/** The live site's content in both languages, read again whenever this tab takes newer content. */
export function usePublished() {
  return useQuery({
    queryKey: ['published-content', useContent().revision],
    queryFn: () => fetchJson<Record<Language, Content>>('/content.json'),
    placeholderData: keepPreviousData,
  });
}
