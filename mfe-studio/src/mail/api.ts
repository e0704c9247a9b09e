import { call, useBackendMutation, useBackendQuery, type Args } from '@pulso/shared';

export const useAudience = (class_id: string, and_following: boolean) =>
  useBackendQuery(
    ['studio', 'audience', class_id, and_following],
    (backend) => call(backend, 'class_audience', { class_id, and_following }),
    { staleTime: 0, placeholderData: (previous) => previous },
  );

export const useWriteToClass = () =>
  useBackendMutation((backend, args: Args<'write_to_class'>) => call(backend, 'write_to_class', args));
