import { call, useBackendMutation, useBackendQuery } from '@pulso/shared';
import { accountKey } from '../../../credentials/api';
import { backendConfig } from '../../../credentials/auth-request';

const settingsKey = [...accountKey, 'messages'];
const writes = { invalidates: [settingsKey] };

export interface CalendarFeed {
  token: string;
  address: string;
}

async function feedOf(token: string): Promise<CalendarFeed> {
  const { supabaseUrl } = await backendConfig();
  return { token, address: `${supabaseUrl}/functions/v1/calendar?token=${token}` };
}

export const useMessageSettings = () =>
  useBackendQuery(
    settingsKey,
    async (backend) => {
      const { wantsReminders, calendarToken } = await call(backend, 'my_message_settings');
      return { wantsReminders, feed: calendarToken ? await feedOf(calendarToken) : undefined };
    },
    { staleTime: 0 },
  );

export const useSetReminders = () =>
  useBackendMutation((backend, wanted: boolean) => call(backend, 'set_reminders', { wanted }), writes);

/** Makes the first link, or replaces the one given. */
export const useRenewFeed = () =>
  useBackendMutation(
    (backend, old: CalendarFeed | undefined) => call(backend, 'renew_calendar_feed', { seen: old?.token }),
    writes,
  );
