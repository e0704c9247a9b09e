import { useFormat } from '@pulso/shared';
import { parseCents } from '@pulso/shared/format/money';
import type { Fields } from '@pulso/shared/forms';
import { Grid, TextField } from '@pulso/shared/ui';
import { MOST_CLASSES, MOST_DAYS, wholeNumber } from '../../passes/whole-number';
import { asksForClasses, isPrice, MOST_CENTS, type TypedPass } from './pass-form';
import { useText } from './text';

function areClassesValid(classes: string, { kind, days }: TypedPass): boolean {
  if (!asksForClasses(kind)) return true;
  // An intro offer may be unlimited, so long as it ends.
  if (classes.trim() === '') return kind === 'intro' && days.trim() !== '';
  return wholeNumber(classes, MOST_CLASSES) !== undefined;
}

const areDaysValid = (days: string, { kind }: TypedPass): boolean =>
  kind === 'month' || days.trim() === '' || wholeNumber(days, MOST_DAYS) !== undefined;

export function TermsFields({ fields }: { fields: Fields<TypedPass> }) {
  const t = useText();
  const format = useFormat();
  const { kind, price, classes } = fields.watch();
  const [cents, count] = [parseCents(price), wholeNumber(classes, MOST_CLASSES) ?? 1];
  const each = cents && count > 1 && asksForClasses(kind) ? format.money(Math.round(cents / count)) : undefined;
  return (
    <Grid $min={10}>
      <TextField
        label={t('form.price')}
        hint={each ? t('form.each', { price: each }) : t('form.priceHint')}
        inputMode="decimal"
        {...fields.field('price', {
          isValid: isPrice,
          problem: t('form.badPrice', { most: format.money(MOST_CENTS) }),
        })}
      />
      {asksForClasses(kind) && (
        <TextField
          label={t('form.classes')}
          hint={kind === 'intro' && t('form.classesHint')}
          inputMode="numeric"
          {...fields.field('classes', {
            isValid: areClassesValid,
            problem: t(kind === 'intro' ? 'form.badIntro' : 'form.badNumber', { most: MOST_CLASSES }),
          })}
        />
      )}
      {kind !== 'month' && (
        <TextField
          label={t('form.days')}
          hint={t('form.daysHint')}
          inputMode="numeric"
          {...fields.field('days', { isValid: areDaysValid, problem: t('form.badNumber', { most: MOST_DAYS }) })}
        />
      )}
    </Grid>
  );
}
