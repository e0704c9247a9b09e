import { Badge, Checkbox, Fieldset, Grid, SelectField, TextAreaField, TextField } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useWords, type Words } from '../words';
import { ArrangementControl } from './arrangement-control';
import { ticks, yesOrNo } from './codecs';
import { lacksTranslation } from './draft';
import type { Field } from './fields';
import { OptionCard } from './option-card';
import { SpanControl } from './span-control';
import { Swatches } from './swatches';
import type { Editor } from './use-editor';

const Ticks = styled(Grid)`
  column-gap: 0.5rem;
`;

export const labelOf = ({ t }: Words, { label, translation }: Field): string =>
  translation ? t(`inLanguage.${translation.language}`, { label }) : label;

function toggled(value: string, option: string, alone?: string): string {
  const ticked = ticks.read(value);
  if (ticked.includes(option)) return ticks.write(ticked.filter((each) => each !== option));
  return option === alone ? option : ticks.write([...ticked.filter((each) => each !== alone), option]);
}

export function FieldControl({ field, editor }: { field: Field; editor: Editor }) {
  const words = useWords();
  const { t } = words;
  const { name, control, translation } = field;
  const label = labelOf(words, field);
  const value = editor.draft[name] ?? '';
  const fault = editor.faults?.[name];
  const error = fault && t(`faults.${fault.code}`, fault.facts);
  const type = (text: string): void => editor.type(name, text);
  const warning =
    translation && lacksTranslation(field, editor.draft)
      ? t(`fallsBack.${translation.language}`)
      : field.warn?.(editor.draft);
  const hint = warning ? <Badge $tone="warning">{warning}</Badge> : field.hint;
  const input = {
    name,
    label,
    hint,
    error,
    value,
    lang: translation?.language,
    autoComplete: 'off',
    'aria-required': field.isRequired && !translation,
    onChange: ({ target }: { target: { value: string } }) => type(target.value),
  };

  switch (control.type) {
    case 'span':
      return <SpanControl label={label} value={value} error={error} onChange={type} />;
    case 'arrangement':
      return <ArrangementControl label={label} parts={control.options} value={value} onChange={type} />;
    // `FieldRow` draws these, out of this component.
    case 'entries':
      return null;
    case 'area':
      return (
        <TextAreaField
          {...input}
          rows={control.rows}
          style={{ fieldSizing: control.fitsText ? 'content' : undefined }}
        />
      );
    case 'select':
      return (
        <SelectField {...input}>
          {control.options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </SelectField>
      );
    case 'swatches':
      return (
        <Fieldset legend={label} hint={hint} error={error}>
          <Grid $min={5} $gap={0.6}>
            {control.options.map((option) => (
              <OptionCard
                key={option.value}
                group={name}
                isChosen={option.value === value}
                onChoose={() => type(option.value)}
              >
                <Swatches colors={option.colors} />
                {option.label}
              </OptionCard>
            ))}
          </Grid>
        </Fieldset>
      );
    case 'tick':
      return (
        <Checkbox
          label={label}
          hint={hint}
          checked={yesOrNo.read(value)}
          onChange={({ target }) => type(yesOrNo.write(target.checked))}
        />
      );
    case 'ticks': {
      const given = control.given?.(editor.draft) ?? [];
      return (
        <Fieldset legend={label} hint={hint} error={error}>
          <Ticks $min={9.25} $gap={0} $keepEmpty>
            {control.options.map((option) => (
              <Checkbox
                key={option.value}
                label={option.label}
                aria-invalid={Boolean(error)}
                checked={[...given, ...ticks.read(value)].includes(option.value)}
                disabled={given.includes(option.value)}
                onChange={() => type(toggled(value, option.value, control.alone))}
              />
            ))}
          </Ticks>
        </Fieldset>
      );
    }
    default:
      return <TextField {...input} {...control} />;
  }
}
