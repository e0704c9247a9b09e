import type { Allergen } from '@pulso/shared';
import { bare } from '@pulso/shared/sheets';

/** Finds what a word means, whatever its case, accents or punctuation. Each meaning lists its spellings with commas between. */
function vocabulary<Meaning extends string>(spellings: Record<Meaning, string>): (word: string) => Meaning | undefined {
  const meanings = new Map(
    Object.entries<string>(spellings).flatMap(([meaning, words]) =>
      words.split(',').map((word) => [bare(word), meaning as Meaning] as const),
    ),
  );
  return (word) => meanings.get(bare(word));
}

/** Words for one category, so that a file's "Shakes" or "Batidos" finds the menu's "Smoothies". */
export const categoryMeant = vocabulary({
  smoothie:
    'smoothie, smoothies, shake, shakes, protein shake, performance smoothie, performance smoothies, batido, batidos, licuado, batido de rendimiento, batidos de rendimiento',
  coffee: 'coffee, coffees, protein coffee, protein coffees, cafe, cafes, cafe con proteina, cafes con proteina',
  tea: 'tea, teas, energy tea, energy teas, te, tes, te energizante, tes energizantes',
});

export const categoryKindNamed = vocabulary({
  food: 'food, foods, snacks, waffles, bakery, pastries, bowls, sandwiches, breakfast, desserts, comida, comidas, alimentos, botanas, panaderia, desayunos, postres',
  goods:
    'goods, merch, merchandise, retail, apparel, clothing, t-shirts, gear, accessories, mercancia, ropa, camisetas, playeras, accesorios',
});

export const allergenNamed = vocabulary<Allergen | 'none'>({
  milk: 'milk, dairy, leche, lacteos',
  eggs: 'eggs, egg, huevo, huevos',
  fish: 'fish, pescado',
  shellfish: 'shellfish, crustacean shellfish, mariscos, crustaceos',
  'tree-nuts': 'tree nuts, tree nut, nueces, nueces de arbol, frutos secos',
  peanuts: 'peanuts, peanut, cacahuate, cacahuates, mani, cacahuate mani',
  wheat: 'wheat, trigo',
  soy: 'soy, soya, soja, soybeans',
  sesame: 'sesame, ajonjoli, sesamo',
  none: 'none, ninguno, ninguna',
});

export const answerNamed = vocabulary({ yes: 'yes, y, true, 1, x, si, s, verdadero', no: 'no, n, false, 0, falso' });
