import { useContent, useNow } from '@pulso/shared';
import { isDay, wallClock } from '@pulso/shared/format/calendar';
import type { Fields } from '@pulso/shared/forms';
import { Grid, TextField } from '@pulso/shared/ui';
import { useSeatText } from '../seat/text';
import type { ChildDetails } from './api';

const ADULT_AGE = 18;

export type TypedChild = Record<keyof ChildDetails, string>;

export const asStored = ({ first_name, last_name, birthday }: TypedChild): ChildDetails => ({
  first_name: first_name.trim(),
  last_name: last_name.trim(),
  birthday: birthday || null,
});

interface Props {
  field: Fields<TypedChild>['field'];
  /** The one on record, which may stay even if it is blank or they have since turned 18. */
  storedBirthday?: string;
}

export function ChildFields({ field, storedBirthday }: Props) {
  const t = useSeatText();
  const today = wallClock(useNow(), useContent().business.timeZone).day;
  const adultBornBy = `${Number(today.slice(0, 4)) - ADULT_AGE}${today.slice(4)}`;
  const isFilled = (name: string): boolean => name.trim() !== '';
  // A browser would fill in the guardian's own details.
  const common = { autoComplete: 'off', required: true };
  return (
    <>
      <Grid $min={11}>
        <TextField
          label={t('child.firstName')}
          maxLength={100}
          data-autofocus
          {...common}
          {...field('first_name', { isValid: isFilled, problem: t('errors.missing_name') })}
        />
        <TextField
          label={t('child.lastName')}
          maxLength={100}
          {...common}
          {...field('last_name', { isValid: isFilled, problem: t('child.lastNameMissing') })}
        />
      </Grid>
      <TextField
        label={t('child.birthday')}
        type="date"
        max={today}
        {...common}
        {...field('birthday', {
          isValid: (day) => day === storedBirthday || (isDay(day) && day > adultBornBy && day <= today),
          problem: t('errors.not_a_child'),
        })}
      />
    </>
  );
}
