import { call, useBackendMutation, useLanguage, type Args } from '@pulso/shared';

export function useSendMessage() {
  const language = useLanguage();
  return useBackendMutation((backend, message: Omit<Args<'send_message'>, 'written_in'>) =>
    call(backend, 'send_message', { ...message, written_in: language }),
  );
}
