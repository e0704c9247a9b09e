import { addressIn, type Drink, type DrinkCategory, type PageFacts } from '@pulso/shared';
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
  titleOf: (category: DrinkCategory) => string,
): object {
  const url = siteUrl + addressIn(language, '/menu');
  function describeDrink(drink: Drink): object {
    const picture = content.pictures[`drink:${drink.slug}`];
    return {
      '@type': 'MenuItem',
      name: drink.name,
      description: drink.description || undefined,
      url: `${url}#${drink.slug}`,
      image: picture && siteUrl + picture.src,
      offers: offer(drink.priceCents),
      nutrition: describeNutrition(drink.nutrition),
      menuAddOn: content.drinkOptions
        .filter(({ categories }) => categories.includes(drink.category))
        .map((option) => ({ '@type': 'MenuItem', name: option.name, offers: offer(option.priceCents) })),
    };
  }
  return {
    '@type': 'Menu',
    name,
    url,
    inLanguage: language,
    hasMenuSection: sectionsOf(content.drinks).map(({ category, drinks }) => ({
      '@type': 'MenuSection',
      name: titleOf(category),
      hasMenuItem: drinks.map(describeDrink),
    })),
  };
}
