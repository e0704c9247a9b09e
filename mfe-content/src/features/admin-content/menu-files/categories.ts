import { bare } from '@pulso/shared/sheets';
import { freeSlug } from '../../../editing/slug';
import type { Category } from './columns';
import { categoryKindNamed, categoryMeant } from './vocabulary';

export type NewCategory = Pick<Category, 'slug' | 'kind' | 'name_en' | 'name_es'>;

/** For a file with no categories, as Toast's and Clover's may be. */
const other = { name_en: 'Other', name_es: 'Otros' };

const stemOf = (name: string): string => bare(name).replace(/s$/, '') || name;

const namesOf = (category: Partial<Category>): string[] =>
  (['name', 'short_name', 'singular'] as const).flatMap((stem) =>
    [category[`${stem}_en`], category[`${stem}_es`]].flatMap((name) => name || []),
  );

/** Gives the key of the category that a cell names, and adds to `added` any that the menu lacks. */
export function categoryFinder(categories: Category[], language: 'en' | 'es') {
  const added: NewCategory[] = [];
  function keyOf(typed: string): string {
    const all = [...categories, ...added];
    const name = typed || other.name_en;
    const meant = categoryMeant(name);
    const found =
      all.find(({ slug }) => slug === name) ??
      all.find((each) => namesOf(each).map(stemOf).includes(stemOf(name))) ??
      categories.find((each) => meant && namesOf(each).map(categoryMeant).includes(meant));
    if (found) return found.slug;
    const slug = freeSlug(
      name,
      all.map((each) => each.slug),
    );
    const names = typed ? { name_en: '', name_es: '', [`name_${language}`]: name } : other;
    added.push({ slug, kind: categoryKindNamed(name) ?? 'drinks', ...names });
    return slug;
  }
  return { keyOf, added };
}
