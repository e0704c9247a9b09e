import { sampleContent } from '@pulso/shared/testing';
import { shelfUses } from './shelf';

const [banana] = sampleContent.drinks;
const [extras] = sampleContent.choiceGroups;
const choices = [{ ...extras.choices[0], categories: [] }];

function menuOf(length) {
  const drinks = Array.from({ length }, (_, at) => ({ ...banana, slug: `drink-${at}`, isFeatured: at === 1 }));
  const group = (id, items) => ({ ...extras, id, items, categories: [], choices });
  const slugs = drinks.map(({ slug }) => slug);
  const choiceGroups = [group('milk', slugs), ...slugs.map((slug) => group(`size:${slug}`, [slug]))];
  return { ...sampleContent, drinks, choiceGroups };
}

test("takes the shelf's drinks, with their categories and choices", () => {
  const { drinks, menuCategories, choiceGroups } = shelfUses(menuOf(5));
  expect(drinks.map(({ slug }) => slug)).toEqual(['drink-1']);
  expect(menuCategories.map(({ slug }) => slug)).toEqual([banana.category]);
  expect(choiceGroups.map(({ id }) => id)).toEqual(['milk', 'size:drink-1']);
});

test('takes no more of a menu of 500 items', () => {
  expect(shelfUses(menuOf(500))).toEqual(shelfUses(menuOf(5)));
});
