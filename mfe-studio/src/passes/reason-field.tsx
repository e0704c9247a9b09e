import type { FieldProps } from '@pulso/shared/forms';
import { TextField } from '@pulso/shared/ui';
import { useText } from './text';

interface Props {
  fields: { field(name: 'note', rule: { isValid: (note: string) => boolean; problem: string }): FieldProps };
}

export function ReasonField({ fields }: Props) {
  const t = useText();
  return (
    <TextField
      label={t('reason.label')}
      hint={t('reason.hint')}
      maxLength={500}
      {...fields.field('note', { isValid: (note) => note.trim() !== '', problem: t('errors.reason_required') })}
    />
  );
}
