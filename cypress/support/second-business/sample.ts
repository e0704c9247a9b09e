const pluck = (rows, ...keys) => rows.flatMap((row) => keys.map((key) => row[key]));

function tracesIn({ business, programs, drinks, menuCategories, coaches, testimonials, passes, pictures, brand }) {
  const { name, email, street, phone, postalCode } = business;
  return [
    ...[name, name.split(' ')[0], email, street, postalCode, phone, `${phone.slice(-7, -4)}-${phone.slice(-4)}`],
    ...pluck(programs, 'name', 'path', 'lead'),
    ...pluck(
      programs.flatMap((program) => program.classTypes),
      'name',
    ),
    ...pluck([...drinks, ...menuCategories], 'name'),
    ...pluck(coaches, 'name', 'slug'),
    ...pluck(testimonials, 'author', 'quote'),
    ...pluck(passes, 'description'),
    ...pluck(Object.values(pictures), 'src', 'social', 'still'),
    ...Object.values(brand.files).flat(),
  ];
}

/** Yields the words and files by which the site, as it stands, would be recognised in either language. */
export const readTraces = () =>
  cy.request('/content.json').then(({ body }) =>
    cy.task('artNames').then((names) => {
      // Some drawings stand in only for a new item or coach, so the sample's content does not name them.
      const art = names.map((name) => `/assets/${name}`);
      return Cypress._.uniq([...tracesIn(body.en), ...tracesIn(body.es), ...art]).filter(Boolean);
    }),
  );

/** All that a page says or points to, in its head too. Scripts and styles are left out: their names are the product's. */
export function wordsOf(page) {
  const copy = page.documentElement.cloneNode(true);
  for (const code of copy.querySelectorAll('style, script:not([type="application/ld+json"])')) code.remove();
  const words = [...copy.querySelectorAll('*')].flatMap((element) => [
    ...[...element.attributes].filter(({ name }) => name !== 'class').map(({ value }) => value),
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
  ]);
  return words.join('\n');
}

/** Those of `traces` that stand in `text` as whole words, in any case. */
export const foundIn = (text, traces) =>
  traces.filter((trace) => {
    const start = /^\p{L}/u.test(trace) ? '(?<!\\p{L})' : '';
    return new RegExp(`${start}${Cypress._.escapeRegExp(trace)}(?!\\p{L})`, 'iu').test(text);
  });
