import { describeMenu } from './describe-menu';

function describeOne(nutrition, ...groups) {
  const content = {
    drinks: [{ slug: 'horchata', category: 'smoothie', name: 'Horchata', description: '', priceCents: 850, nutrition }],
    menuCategories: [{ slug: 'smoothie', kind: 'drinks', name: 'Batidos' }],
    choiceGroups: [
      ...groups,
      {
        id: 'extras',
        categories: ['smoothie', 'coffee'],
        items: [],
        choices: [
          { name: 'Ignited', priceCents: 250, categories: ['smoothie'] },
          { name: 'Extra shot', priceCents: 100, categories: ['coffee'] },
        ],
      },
    ],
    pictures: { 'drink:horchata': { src: '/assets/horchata.webp' } },
  };
  const menu = describeMenu({ content, language: 'es', siteUrl: 'https://example.com' }, 'Menú');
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

test('offers each size at its full price', () => {
  const choices = [
    { name: 'Chico', priceCents: 0, categories: [] },
    { name: 'Grande', priceCents: 200, categories: [] },
  ];
  const sizes = { id: 'size:horchata', isRequired: true, categories: [], items: ['horchata'], choices };
  expect(describeOne(empty, sizes)[0].hasMenuItem[0]).toMatchObject({
    offers: [
      { name: 'Chico', price: '8.50' },
      { name: 'Grande', price: '10.50' },
    ],
    menuAddOn: [{ name: 'Ignited' }],
  });
});

test('leaves nutrition out when none was entered', () => {
  expect(describeOne(empty)[0].hasMenuItem[0]).not.toHaveProperty('nutrition');
});
