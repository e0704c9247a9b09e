import { useLanguage } from '@pulso/shared';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { Grid, Muted, Notice, SelectField, TextField } from '@pulso/shared/ui';
import { useAdjust } from './api';
import type { PassDialogProps } from './pass-line';
import { ReasonField } from './reason-field';
import { passesText, useText } from './text';
import { MOST_CLASSES, wholeNumber } from './whole-number';

export function AdjustDialog({ pass, today, onClose }: PassDialogProps) {
  const t = useText();
  const adjust = useAdjust();
  const fields = useFields({ way: 'add', count: '1', note: '' }, { keptAs: `pass-adjustment:${pass.id}` });
  const left = pass.left ?? 0;
  const isAdding = fields.watch('way') === 'add';
  const most = isAdding ? MOST_CLASSES : Math.min(left, MOST_CLASSES);
  const changeOf = (count: string): number => (wholeNumber(count, MOST_CLASSES) ?? 0) * (isAdding ? 1 : -1);
  const after = left + changeOf(fields.watch('count'));

  const sending = fields.sendWith(({ count, note }) =>
    adjust
      .mutateAsync({ entry_id: fields.id, pass_id: pass.id, change: changeOf(count), seen_left: left, note })
      .then(onClose),
  );

  return (
    <FormDialog
      text={passesText}
      title={t('adjust.title', { name: pass.name[useLanguage()] })}
      submitLabel={t('adjust.submit')}
      write={adjust}
      onClose={onClose}
      {...sending}
    >
      {pass.endsOn !== null && pass.endsOn < today && <Notice $tone="warning">{t('adjust.expired')}</Notice>}
      <Grid $min={9}>
        <SelectField label={t('adjust.way')} data-autofocus {...fields.field('way')}>
          <option value="add">{t('adjust.add')}</option>
          <option value="remove" disabled={left === 0}>
            {t('adjust.remove')}
          </option>
        </SelectField>
        <TextField
          label={t('adjust.count')}
          inputMode="numeric"
          {...fields.field('count', {
            isValid: (count) => wholeNumber(count, most) !== undefined,
            problem: t('wholeNumber', { most }),
          })}
        />
      </Grid>
      <Muted role="status">{after >= 0 && t('adjust.outcome', { left, after })}</Muted>
      <ReasonField fields={fields} />
    </FormDialog>
  );
}
