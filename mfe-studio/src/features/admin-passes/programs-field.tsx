import { useLanguage } from '@pulso/shared';
import type { Fields } from '@pulso/shared/forms';
import { Checkbox, Fieldset, Grid, SelectField } from '@pulso/shared/ui';
import type { Program } from './api';
import { nameOf, type TypedPass } from './pass-form';
import { useText } from './text';

export function ProgramsField({ fields, programs }: { fields: Fields<TypedPass>; programs: Program[] }) {
  const t = useText();
  const language = useLanguage();
  const slugs = programs.map(({ slug }) => slug);
  const { value, onChange, error } = fields.bind('programs', {
    isValid: (chosen, { covers }) => covers === 'all' || chosen.some((slug) => slugs.includes(slug)),
    problem: t('form.noProgram'),
  });
  // Built from today's programs, which drops one that was deleted.
  const tick = (ticked: string, isOn: boolean) =>
    onChange(slugs.filter((slug) => (slug === ticked ? isOn : value.includes(slug))));
  return (
    <>
      <SelectField label={t('form.covers')} {...fields.field('covers')}>
        <option value="all">{t('form.all')}</option>
        <option value="some">{t('form.some')}</option>
      </SelectField>
      {fields.watch('covers') === 'some' && (
        <Fieldset legend={t('form.programs')} error={error}>
          <Grid $min={11} $gap={0}>
            {programs.map((program) => (
              <Checkbox
                key={program.slug}
                label={nameOf(program, language)}
                checked={value.includes(program.slug)}
                onChange={({ target }) => tick(program.slug, target.checked)}
              />
            ))}
          </Grid>
        </Fieldset>
      )}
    </>
  );
}
