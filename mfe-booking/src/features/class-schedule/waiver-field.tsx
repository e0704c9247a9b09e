import { useContent } from '@pulso/shared';
import type { FieldProps } from '@pulso/shared/forms';
import { Checkbox, Fieldset, Muted } from '@pulso/shared/ui';
import { useText } from '../../text';

interface Props {
  field: (name: 'accepts_waiver', rule: { isValid: (isTicked: boolean) => boolean; problem: string }) => FieldProps;
  isOnFile: boolean;
  /** For a guardian who signs for a child. */
  words?: { title: string; accept: string };
}

/** Nothing, for someone who has accepted it before. */
export function WaiverField({ field, isOnFile, words }: Props) {
  const t = useText();
  const { name } = useContent().business;
  const box = field('accepts_waiver', {
    isValid: (isTicked) => isOnFile || isTicked,
    problem: t('errors.waiver_required'),
  });
  if (isOnFile) return null;
  return (
    <Fieldset legend={words?.title ?? t('waiver.title')}>
      <Muted>{t('waiver.terms', { business: name })}</Muted>
      <Checkbox label={words?.accept ?? t('waiver.accept')} {...box} />
    </Fieldset>
  );
}
