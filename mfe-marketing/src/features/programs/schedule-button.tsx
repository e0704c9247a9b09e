import type { Program } from '@pulso/shared';
import { ButtonLink } from '@pulso/shared/ui';
import { CalendarDays } from 'lucide-react';
import { useText } from '../../text';

export function ScheduleButton({ program }: { program: Program }) {
  const t = useText();
  return (
    <ButtonLink to="/class-schedule" $variant="ink" $large>
      <CalendarDays />
      {program.button || t('program.schedule')}
    </ButtonLink>
  );
}
