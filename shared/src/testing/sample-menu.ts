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

export const sampleMenu = {
  drinks: [
    drink('power-banana', 'Power Banana', 'smoothie', 795, null),
    drink('mocha-strength', 'Mocha Strength', 'coffee', 695, 90),
    drink('dragon-surge', 'Dragon Surge', 'tea', 675, 160),
  ],
  drinkOptions: [
    { slug: 'protein-40g', name: '40G upgrade', description: '', priceCents: 150, categories: ['smoothie', 'coffee'] },
  ],
};
