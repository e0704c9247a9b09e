import { valibotResolver } from '@hookform/resolvers/valibot';
import { useForm } from 'react-hook-form';
import type { DefaultValues, FieldValues, Path, UseFormRegisterReturn, UseFormReturn } from 'react-hook-form';
import type { GenericSchema } from 'valibot';
import { useText } from '../text';
import type { Problem } from './rules';

export type FieldProps = UseFormRegisterReturn & { error?: string };

export interface CheckedForm<Typed extends FieldValues, Checked> extends UseFormReturn<Typed, unknown, Checked> {
  /** The props of one field, its problem in words included. */
  field(name: Path<Typed>): FieldProps;
}

export function useCheckedForm<Typed extends FieldValues, Checked extends FieldValues>(
  schema: GenericSchema<Typed, Checked>,
  defaultValues: NoInfer<DefaultValues<Typed>>,
): CheckedForm<Typed, Checked> {
  const t = useText();
  const form = useForm<Typed, unknown, Checked>({ resolver: valibotResolver(schema), defaultValues });
  return {
    ...form,
    field(name) {
      const key = form.getFieldState(name, form.formState).error?.message as Problem | undefined;
      return { ...form.register(name), error: key && t(`problems.${key}`) };
    },
  };
}
