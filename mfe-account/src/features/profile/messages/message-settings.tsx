import { useOutcomeToast } from '@pulso/shared/forms';
import { Button, QueryState } from '@pulso/shared/ui';
import { Bell, BellOff } from 'lucide-react';
import { text, useText } from '../../../text';
import { Setting } from '../setting';
import { useMessageSettings, useSetReminders } from './api';
import { CalendarSetting } from './calendar-setting';

function ReminderSetting({ isOn }: { isOn: boolean }) {
  const t = useText();
  const report = useOutcomeToast(text);
  const set = useSetReminders();
  const [now, next] = isOn ? (['on', 'off'] as const) : (['off', 'on'] as const);
  const toggle = () => report(set.mutateAsync(!isOn), { success: t(`messages.reminders.${next}.done`) });
  return (
    <Setting
      icon={isOn ? <Bell /> : <BellOff />}
      title={t('messages.reminders.title')}
      detail={t(`messages.reminders.${now}.detail`)}
    >
      <Button $variant="outline" aria-disabled={set.isPending} onClick={() => set.isPending || void toggle()}>
        {t(`messages.reminders.${next}.turn`)}
      </Button>
    </Setting>
  );
}

export function MessageSettings() {
  return (
    <QueryState query={useMessageSettings()}>
      {({ wantsReminders, feed }) => (
        <>
          <ReminderSetting isOn={wantsReminders} />
          <CalendarSetting feed={feed} />
        </>
      )}
    </QueryState>
  );
}
