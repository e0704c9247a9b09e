import { existsSync, readdirSync, readFileSync } from 'node:fs';

const localeFolders = readdirSync('.')
  .filter((name) => /^(shared|shell|mfe-.+)$/.test(name))
  .flatMap((app) => readdirSync(`${app}/src`, { recursive: true }).map((path) => `${app}/src/${path}`))
  .filter((path) => path.endsWith('locales') && existsSync(`${path}/en.json`))
  .concat('supabase/functions/_shared/locales');

const flatten = (messages, prefix = '') =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const read = (folder, language) => flatten(JSON.parse(readFileSync(`${folder}/${language}.json`, 'utf8')));
const placeholders = (messages) =>
  Object.fromEntries(messages.map(([key, words]) => [key, [...new Set(words.match(/\{\{.+?\}\}/g))].sort()]));

it('finds the locale files', () => {
  expect(localeFolders).toEqual(
    expect.arrayContaining(['shared/src/locales', 'shell/src/locales', 'mfe-menu/src/locales']),
  );
});

describe.each(localeFolders)('%s', (folder) => {
  const [english, spanish] = [read(folder, 'en'), read(folder, 'es')];

  it('has every key, with the same placeholders, in both languages', () => {
    expect(placeholders(spanish)).toEqual(placeholders(english));
  });

  it('has no empty message, and no sentence left in English', () => {
    const inEnglish = new Map(english);
    const isLeft = ([key, words]) =>
      words === inEnglish.get(key) && words.replace(/\{\{.+?\}\}/g, '').match(/\b[a-z]{3,}\b/g)?.length > 3;
    expect([...english, ...spanish].filter(([, words]) => !words.trim())).toEqual([]);
    expect(spanish.filter(isLeft)).toEqual([]);
  });
});
