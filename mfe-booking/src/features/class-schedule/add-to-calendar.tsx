import type { CalendarEvent } from '@pulso/backend/calendar-file';
import { useContent } from '@pulso/shared';
import { saveFile } from '@pulso/shared/format/save-file';
import { Button, Notice } from '@pulso/shared/ui';
import { useMutation } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import { useSeatText } from './seat/text';

export function AddToCalendar({ event }: { event: CalendarEvent }) {
  const t = useSeatText();
  const { business } = useContent();
  const save = useMutation({
    async mutationFn() {
      const { calendarFile } = await import('@pulso/backend/calendar-file');
      saveFile(`${event.title}.ics`, calendarFile(event, business), 'text/calendar');
    },
  });
  return (
    <>
      <Button $variant="outline" onClick={() => save.mutate()}>
        <CalendarPlus /> {t('calendar.add')}
      </Button>
      {save.isError && <Notice $tone="danger">{t('calendar.failed')}</Notice>}
    </>
  );
}
