import { directionsUrl, useContent } from '@pulso/shared';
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
  const content = useContent();
  const { business, drinks } = content;
  const sections = sectionsOf(content);
  const { drink, close } = useOpenDrink(drinks);
  return (
    <>
      <MenuHero sections={sections} />
      {sections.map((section, place) => (
        <CategorySection key={section.anchor} section={section} place={place} />
      ))}
      <Upgrades sections={sections} />
      <Invitation />
      {drink && (
        <DrinkDialog drink={drink} label="singular" onClose={close}>
          <VisitButton href={business.orderingUrl ?? directionsUrl(business)} />
          <Muted>{t(business.orderingUrl ? 'dialog.orderHint' : 'dialog.directionsHint')}</Muted>
        </DrinkDialog>
      )}
    </>
  );
}
