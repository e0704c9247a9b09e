import { localeOf, useLanguage, type Allergen } from '@pulso/shared';
import { Muted } from '@pulso/shared/ui';
import { useText } from '../text';
import { Detail } from './detail';

export function AllergenLine({ allergens }: { allergens: Allergen[] | null }) {
  const t = useText();
  const language = useLanguage();
  function sentence(): string {
    // Not entered is not the same as none, and someone's health can rest on the difference.
    if (!allergens) return t('allergens.unknown');
    if (allergens.length === 0) return t('allergens.none');
    const names = allergens.map((allergen) => t(`allergens.names.${allergen}`));
    return t('allergens.contains', { list: new Intl.ListFormat(localeOf(language)).format(names) });
  }
  return (
    <Detail title={t('allergens.title')}>
      <Muted>{sentence()}</Muted>
    </Detail>
  );
}
