import type { Database } from '@pulso/backend/database';
import { loadKeys } from '@pulso/backend/keys';
import { unwrap, type Backend } from '@pulso/shared/backend';
import type { RunningSite } from '../../trial/start-site';
import { clientOf, whenPublished } from './backend-client';
import { diceFor, writerFrom } from './made-up-text';

export const ITEMS = 500;
export const COACHES = 50;

type Tables = Database['public']['Tables'];
type Writers = Record<'en' | 'es', ReturnType<typeof writerFrom>>;

const allergens = ['milk', 'eggs', 'tree-nuts', 'peanuts', 'wheat', 'soy'];

const slugOf = (name: string, place: number): string =>
  `${name
    .normalize('NFD')
    .toLowerCase()
    .replaceAll(' ', '-')
    .replace(/[^a-z-]/g, '')}-${place}`;

function itemAt(place: number, { en, es }: Writers, categories: string[]): Tables['drinks']['Insert'] {
  const dice = diceFor(`item ${place}`);
  const name = en.name();
  return {
    slug: slugOf(name, place),
    category: dice.oneOf(categories),
    name_en: name,
    name_es: es.name(),
    description_en: en.sentence(),
    description_es: es.sentence(),
    long_description_en: en.paragraph(),
    long_description_es: es.paragraph(),
    ingredients_en: en.list(3, 7),
    ingredients_es: es.list(3, 7),
    price_cents: dice.between(60, 250) * 5,
    calories: dice.between(5, 600),
    protein_g: dice.between(0, 40),
    carbs_g: dice.between(20, 70),
    fat_g: dice.between(0, 20),
    sugar_g: dice.between(0, 20),
    caffeine_mg: dice.between(0, 150),
    allergens: allergens.filter(() => dice.between(1, 4) === 1),
    position: place,
  };
}

function coachAt(place: number, { en, es }: Writers, programs: string[]): Tables['coaches']['Insert'] {
  const dice = diceFor(`coach ${place}`);
  const name = es.name();
  return {
    slug: slugOf(name, place),
    name,
    title_en: en.name(),
    title_es: es.name(),
    bio_en: en.story(),
    bio_es: es.story(),
    badges_en: en.list(1, 2),
    badges_es: es.list(1, 2),
    specialties_en: en.list(2, 4),
    specialties_es: es.list(2, 4),
    certifications: en.list(1, 3),
    programs: [...new Set([dice.oneOf(programs), dice.oneOf(programs)])],
    position: place,
    is_published: true,
  };
}

/** Deals the media library's files out to the slots. With an empty library they keep the built-in art. */
async function placePictures(backend: Backend, slots: string[]): Promise<void> {
  const files = unwrap(await backend.from('media_files').select('id').order('file_name'));
  // The slots are named in the address, which has only so much room.
  const share = 10;
  for (let turn = 0; files.length > 0 && turn * share < slots.length; turn++) {
    const some = slots.slice(turn * share, (turn + 1) * share);
    const media_file_id = files[turn % files.length]?.id;
    unwrap(await backend.from('picture_slots').update({ media_file_id }).in('slot', some));
  }
}

const upTo = (from: number, end: number): number[] => Array.from({ length: end - from }, (_, step) => from + step);

/** Fills the sample up to 500 items and 50 coaches, and waits until they are published. A second call adds nothing. */
export async function growBusiness(site: RunningSite): Promise<void> {
  const backend = clientOf(site, loadKeys(site.dataDir).secretKey);
  const drinks = unwrap(await backend.from('drinks').select().order('slug'));
  const coaches = unwrap(await backend.from('coaches').select().order('slug'));
  if (drinks.length >= ITEMS) return;
  const writerIn = (language: 'en' | 'es') =>
    writerFrom(
      [
        ...drinks.flatMap((drink) => [drink[`long_description_${language}`], ...drink[`ingredients_${language}`]]),
        ...coaches.map((coach) => coach[`bio_${language}`]),
      ],
      diceFor(language),
    );
  const writers = { en: writerIn('en'), es: writerIn('es') };
  const categories = [...new Set(drinks.map(({ category }) => category))];
  const programs = [...new Set(coaches.flatMap((coach) => coach.programs))];

  const newItems = upTo(drinks.length, ITEMS).map((place) => itemAt(place, writers, categories));
  const newCoaches = upTo(coaches.length, COACHES).map((place) => coachAt(place, writers, programs));
  unwrap(await backend.from('drinks').insert(newItems));
  unwrap(await backend.from('coaches').insert(newCoaches));
  await placePictures(backend, [
    ...newItems.map(({ slug }) => `drink:${slug}`),
    ...newCoaches.map(({ slug }) => `coach:${slug}`),
  ]);
  await whenPublished(site);
}
