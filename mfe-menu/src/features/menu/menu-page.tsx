import { directionsUrl, useContent, type DrinkCategory } from '@pulso/shared';
import { Muted } from '@pulso/shared/ui';
import { DrinkDialog } from '../../drink/drink-dialog';
import { useOpenDrink } from '../../drink/use-open-drink';
import { useText } from '../../text';
import { CategorySection } from './category-section';
import { Invitation } from './invitation';
import { MenuHero } from './menu-hero';
import { sectionsOf } from './sections';
import { Upgrades } from './upgrades';
import { VisitButton } from './visit-button';

export default function MenuPage() {
  const t = useText();
  const { business, drinks } = useContent();
  const sections = sectionsOf(drinks);
  const { drink, close } = useOpenDrink(drinks);
  return (
    <>
      <MenuHero sections={sections} />
      {sections.map((section) => (
        <CategorySection key={section.category} section={section} />
      ))}
      <Upgrades sections={sections} />
      <Invitation />
      {drink && (
        <DrinkDialog drink={drink} category={t(`categories.${drink.category as DrinkCategory}.one`)} onClose={close}>
          <VisitButton href={business.orderingUrl ?? directionsUrl(business)} />
          <Muted>{t(business.orderingUrl ? 'dialog.orderHint' : 'dialog.directionsHint')}</Muted>
        </DrinkDialog>
      )}
    </>
  );
}
