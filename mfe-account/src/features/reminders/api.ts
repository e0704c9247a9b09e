import { call, useBackendMutation } from '@pulso/shared';

export const useSetRemindersByToken = (token: string) =>
  useBackendMutation((backend, wanted: boolean) => call(backend, 'set_reminders_by_token', { token, wanted }));
