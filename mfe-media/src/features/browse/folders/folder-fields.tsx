import { TextField } from '@pulso/shared/ui';
import { useText } from '../../../text';
import type { FolderValues } from '../api';

/** A slash parts one folder from the next in a path. */
export const isFolderName = (name: string): boolean => name.trim() !== '' && !name.includes('/');

interface Props {
  values: Pick<FolderValues, 'name' | 'description'>;
  onChange: (change: Partial<Props['values']>) => void;
}

export function FolderFields({ values, onChange }: Props) {
  const t = useText();
  return (
    <>
      <TextField
        label={t('folders.name')}
        autoFocus
        data-autofocus
        maxLength={100}
        error={values.name.includes('/') ? t('folders.noSlash') : undefined}
        value={values.name}
        onChange={({ target }) => onChange({ name: target.value.replace(/\p{Cc}/gu, ' ') })}
      />
      <TextField
        label={t('fields.description')}
        isOptional
        maxLength={2000}
        value={values.description}
        onChange={({ target }) => onChange({ description: target.value })}
      />
    </>
  );
}
