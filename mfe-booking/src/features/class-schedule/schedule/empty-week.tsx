import { useFormat, useLanguage } from '@pulso/shared';
import { Button, EmptyState } from '@pulso/shared/ui';
import { CalendarOff, CalendarSearch } from 'lucide-react';
import { useText } from '../../../text';
import type { ShownWeek } from '../studio';
import { useChoices } from '../use-choices';

/** Says why a week shows no classes. */
export function EmptyWeek({ schedule: { classes, closedDays } }: { schedule: ShownWeek }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const { program, coach, choose } = useChoices();
  const isFiltered = classes.length > 0 && Boolean(program ?? coach);
  if (closedDays.length === 7) {
    const reasons = [...new Set(closedDays.map(({ label }) => label[language]))].filter(Boolean).join(' · ');
    return (
      <EmptyState icon={<CalendarOff />} title={t('week.allClosed')} hint={reasons}>
        <p>{t('week.emptyHint')}</p>
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={<CalendarSearch />}
      title={t('week.empty')}
      hint={t(isFiltered ? 'week.emptyFiltered' : 'week.emptyHint')}
    >
      {closedDays.map(({ day, label }) => (
        <p key={day}>
          {[format.day(day, { weekday: 'short', month: 'short', day: 'numeric' }), t('week.closed'), label[language]]
            .filter(Boolean)
            .join(' · ')}
        </p>
      ))}
      {isFiltered && <Button onClick={() => choose({ program: undefined, coach: '' })}>{t('filters.clear')}</Button>}
    </EmptyState>
  );
}
