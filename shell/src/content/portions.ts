import type { Addressed, Content, Lists, Program } from '@pulso/shared';

/** What one page has beyond what is common to all. */
export type Addition = Partial<Lists & Pick<Content, 'pictures'>>;

const picturesWhere = ({ pictures }: Content, isWanted: (slot: string) => boolean): Content['pictures'] =>
  Object.fromEntries(Object.entries(pictures).filter(([slot]) => isWanted(slot)));

const onlyOnItsPage: Partial<Program> = {
  figures: [],
  promise: '',
  benefits: [],
  choice: '',
  classTypes: [],
  bring: '',
  arrive: '',
  after: '',
  caution: '',
  closing: '',
};

/** The content without its lists. Programs and pages keep what a link to them needs. */
export function commonPart(content: Content): Content {
  return {
    ...content,
    drinks: [],
    drinkOptions: [],
    menuCategories: [],
    choiceGroups: [],
    coaches: [],
    testimonials: [],
    passes: [],
    timetable: undefined,
    programs: content.programs.map((program) => ({ ...program, ...onlyOnItsPage })),
    pages: content.pages.map((page) => ({ ...page, lead: '', searchDescription: '', sections: [] })),
    pictures: picturesWhere(content, (slot) => !/^(drink|coach|own):/.test(slot)),
  };
}

/** What a page and its fragments have picked, as one, with its pictures. Nothing if they have picked nothing. */
export function additionFor(content: Content, picks: Partial<Lists>[]): Addition | undefined {
  const joined: Record<string, unknown> = {};
  for (const [name, list] of picks.flatMap(Object.entries)) {
    const earlier = joined[name];
    joined[name] = Array.isArray(earlier) ? [...new Set(earlier.concat(list))] : list;
  }
  if (Object.keys(joined).length === 0) return undefined;
  const { drinks = [], coaches = [], pages = [] }: Partial<Lists> = joined;
  const slots = new Set([...drinks.map(({ slug }) => `drink:${slug}`), ...coaches.map(({ slug }) => `coach:${slug}`)]);
  const isShown = (slot: string): boolean =>
    slots.has(slot) || pages.some(({ slotPrefix }) => slot.startsWith(slotPrefix));
  return { ...joined, pictures: picturesWhere(content, isShown) };
}

const filledIn = <Page extends Addressed>(brief: Page[], full: Page[] = []): Page[] =>
  brief.map((page) => full.find(({ path }) => path === page.path) ?? page);

export function withAddition(common: Content, addition: Addition = {}): Content {
  return {
    ...common,
    ...addition,
    programs: filledIn(common.programs, addition.programs),
    pages: filledIn(common.pages, addition.pages),
    pictures: { ...common.pictures, ...addition.pictures },
  };
}
