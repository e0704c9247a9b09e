import { describeMenu } from './describe-menu';

function describeOne(nutrition) {
  const content = {
    drinks: [{ slug: 'horchata', category: 'smoothie', name: 'Horchata', description: '', priceCents: 850, nutrition }],
    drinkOptions: [
      { name: 'Ignited', priceCents: 250, categories: ['smoothie'] },
      { name: 'Extra shot', priceCents: 100, categories: ['coffee'] },
    ],
    pictures: { 'drink:horchata': { src: '/assets/horchata.webp' } },
  };
  const menu = describeMenu({ content, language: 'es', siteUrl: 'https://example.com' }, 'Menú', () => 'Batidos');
  return JSON.parse(JSON.stringify(menu)).hasMenuSection;
}

const empty = { calories: null, protein: null, carbs: null, fat: null, sugar: null, caffeine: null };
const offer = (price) => ({ '@type': 'Offer', price, priceCurrency: 'USD' });

test('describes a drink with its address, price, entered nutrition and the upgrades that fit it', () => {
  expect(describeOne({ ...empty, calories: 300, fat: 0 })).toEqual([
    {
      '@type': 'MenuSection',
      name: 'Batidos',
      hasMenuItem: [
        {
          '@type': 'MenuItem',
          name: 'Horchata',
          url: 'https://example.com/es/menu#horchata',
          image: 'https://example.com/assets/horchata.webp',
          offers: offer('8.50'),
          nutrition: { '@type': 'NutritionInformation', calories: '300 calories', fatContent: '0 g' },
          menuAddOn: [{ '@type': 'MenuItem', name: 'Ignited', offers: offer('2.50') }],
        },
      ],
    },
  ]);
});

test('leaves nutrition out when none was entered', () => {
  expect(describeOne(empty)[0].hasMenuItem[0]).not.toHaveProperty('nutrition');
});
