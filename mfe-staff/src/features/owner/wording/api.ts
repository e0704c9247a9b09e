import { useLanguage, useServices } from '@pulso/shared';
import { useQuery } from '@tanstack/react-query';

export function useEditablePages() {
  const { editablePages } = useServices();
  return useQuery({
    queryKey: ['editable-pages', useLanguage()],
    queryFn: async () => (await editablePages?.()) ?? [],
    staleTime: Infinity,
  });
}
