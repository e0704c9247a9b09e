import { useContent } from '@pulso/shared';
import { Checkbox, Fieldset, Muted, Notice, Stack } from '@pulso/shared/ui';
import { SlotFields } from '../../availability/slot-fields';
import { useText } from '../../text';
import type { StepProps } from './answers';

export function TypesStep({ draft, change, errorOf }: StepProps) {
  const t = useText();
  const { programs } = useContent();
  if (programs.length === 0) return <Muted>{t('onboarding.noPrograms')}</Muted>;
  return (
    <Fieldset legend={t('onboarding.teaches')} error={errorOf('class_types_required')}>
      {programs.map(({ slug, name }) => (
        <Checkbox
          key={slug}
          label={name}
          checked={draft.programs.includes(slug)}
          onChange={({ target }) =>
            change({
              programs: target.checked ? [...draft.programs, slug] : draft.programs.filter((each) => each !== slug),
            })
          }
        />
      ))}
    </Fieldset>
  );
}

export function AvailabilityStep({ draft, change, errorOf }: StepProps) {
  const error = errorOf('availability_required', 'availability_invalid');
  return (
    <>
      <SlotFields slots={draft.availability} onChange={(availability) => change({ availability })} />
      {error && <Notice $tone="danger">{error}</Notice>}
    </>
  );
}

export function AgreementStep({ draft, change, errorOf }: StepProps) {
  const t = useText();
  const { name } = useContent().business;
  return (
    <>
      <Stack as="ol" $gap={0.5}>
        {(['onTime', 'safety', 'privacy', 'publishing'] as const).map((term) => (
          <li key={term}>{t(`agreement.${term}`, { business: name })}</li>
        ))}
      </Stack>
      <Checkbox
        label={t('agreement.accept')}
        checked={draft.agrees}
        error={errorOf('agreement_required')}
        onChange={({ target }) => change({ agrees: target.checked })}
      />
    </>
  );
}
