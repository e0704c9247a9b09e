import { addressIn, groupsFor, type Drink, type MenuCategory, type PageFacts } from '@pulso/shared';
import { sizesOf } from '../../drink/prices';
import { sectionsOf } from './sections';

function describeNutrition({ calories, protein, carbs, fat, sugar }: Drink['nutrition']): object | undefined {
  const grams = (amount: number | null) => (amount === null ? undefined : `${amount} g`);
  const facts = {
    calories: calories === null ? undefined : `${calories} calories`,
    proteinContent: grams(protein),
    carbohydrateContent: grams(carbs),
    fatContent: grams(fat),
    sugarContent: grams(sugar),
  };
  return Object.values(facts).some(Boolean) ? { '@type': 'NutritionInformation', ...facts } : undefined;
}

const offer = (cents: number): object => ({ '@type': 'Offer', price: (cents / 100).toFixed(2), priceCurrency: 'USD' });

/** The menu in schema.org's terms. */
export function describeMenu(
  { content, language, siteUrl }: Pick<PageFacts, 'content' | 'language' | 'siteUrl'>,
  name: string,
): object {
  const url = siteUrl + addressIn(language, '/menu');
  function describeDrink(drink: Drink, { kind }: MenuCategory): object {
    const picture = content.pictures[`drink:${drink.slug}`];
    const sizes = sizesOf(drink, content.choiceGroups).map(({ name, priceCents }) => ({
      ...offer(drink.priceCents + priceCents),
      name,
    }));
    return {
      '@type': 'MenuItem',
      name: drink.name,
      description: drink.description || undefined,
      url: `${url}#${drink.slug}`,
      image: picture && siteUrl + picture.src,
      offers: sizes.length > 0 ? sizes : offer(drink.priceCents),
      nutrition: kind === 'goods' ? undefined : describeNutrition(drink.nutrition),
      menuAddOn: groupsFor(drink, content.choiceGroups)
        .flatMap(({ isRequired, choices }) => (isRequired ? [] : choices))
        .map((option) => ({ '@type': 'MenuItem', name: option.name, offers: offer(option.priceCents) })),
    };
  }
  return {
    '@type': 'Menu',
    name,
    url,
    inLanguage: language,
    hasMenuSection: sectionsOf(content).map(({ category, drinks }) => ({
      '@type': 'MenuSection',
      name: category.name,
      hasMenuItem: drinks.map((drink) => describeDrink(drink, category)),
    })),
  };
}
