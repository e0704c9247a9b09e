const drink = (slug, name, category, priceCents, caffeine) => ({
  slug,
  name,
  category,
  priceCents,
  description: `${name}, in short.`,
  longDescription: `${name}, at length.`,
  ingredients: ['Ice', 'Protein'],
  notes: '',
  allergens: null,
  nutrition: { calories: 240, protein: 30, carbs: 20, fat: 5, sugar: 9, caffeine },
  isFeatured: true,
  isSample: true,
});

const category = (slug, name, shortName, singular) => ({
  slug,
  kind: 'drinks',
  name,
  shortName,
  singular,
  homeLabel: singular,
  description: `${name}, in short.`,
});

const upgrade = {
  slug: 'protein-40g',
  name: '40G upgrade',
  description: '',
  priceCents: 150,
  categories: ['smoothie', 'coffee'],
};

export const sampleMenu = {
  menuCategories: [
    category('smoothie', 'Performance Smoothies', 'Smoothies', 'Performance Smoothie'),
    category('coffee', 'Protein Coffees', 'Coffees', 'Protein Coffee'),
    category('tea', 'Energy Teas', 'Teas', 'Energy Tea'),
  ],
  choiceGroups: [
    {
      id: 'extras',
      name: 'Extras',
      isRequired: false,
      max: null,
      categories: upgrade.categories,
      items: [],
      choices: [{ ...upgrade, isDefault: false }],
    },
  ],
  drinks: [
    drink('power-banana', 'Power Banana', 'smoothie', 795, null),
    drink('mocha-strength', 'Mocha Strength', 'coffee', 695, 90),
    drink('dragon-surge', 'Dragon Surge', 'tea', 675, 160),
  ],
  drinkOptions: [upgrade],
};
