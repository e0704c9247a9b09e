import { useFormat, useLanguage } from '@pulso/shared';
import { addDays, isDay } from '@pulso/shared/format/calendar';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { Muted, TextField } from '@pulso/shared/ui';
import { useExtend } from './api';
import type { PassDialogProps } from './pass-line';
import { ReasonField } from './reason-field';
import { passesText, useText } from './text';
import { MOST_DAYS } from './whole-number';

export function ExtendDialog({ pass, today, onClose }: PassDialogProps) {
  const t = useText();
  const format = useFormat();
  const extend = useExtend();
  const endsOn = pass.endsOn ?? today;
  const earliest = endsOn < today ? today : addDays(endsOn, 1);
  const latest = addDays(today, MOST_DAYS);
  const fields = useFields({ lastDay: '', note: '' }, { keptAs: `pass-extension:${pass.id}` });

  const sending = fields.sendWith(({ lastDay, note }) =>
    extend
      .mutateAsync({ entry_id: fields.id, pass_id: pass.id, last_day: lastDay, seen_last_day: endsOn, note })
      .then(onClose),
  );

  return (
    <FormDialog
      text={passesText}
      title={t('extend.title', { name: pass.name[useLanguage()] })}
      submitLabel={t('extend.submit')}
      write={extend}
      onClose={onClose}
      {...sending}
    >
      <TextField
        label={t('extend.lastDay')}
        hint={t('extend.hint', { day: format.day(endsOn) })}
        type="date"
        min={earliest}
        max={latest}
        data-autofocus
        {...fields.field('lastDay', {
          isValid: (day) => isDay(day) && day >= earliest && day <= latest,
          problem: t('dayBetween', { earliest: format.day(earliest), latest: format.day(latest) }),
        })}
      />
      {pass.kind === 'month' && <Muted>{t('extend.following')}</Muted>}
      <ReasonField fields={fields} />
    </FormDialog>
  );
}
