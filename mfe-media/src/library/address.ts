import { areas, categories, trailOf, type Category, type Place } from './areas';

export const sorts = ['newest', 'oldest', 'name', 'largest'] as const;
export const LONGEST_SEARCH = 300;

/** Everything that decides what the page shows, so that Back and a shared link bring the same view. */
export interface Address extends Place {
  tab: 'browse' | 'upload';
  q: string;
  category: Category | '';
  sort: (typeof sorts)[number];
  view: 'grid' | 'list';
  trash: boolean;
  page: number;
  /** The file whose preview is open. */
  file: string;
  /** The slot that a picture is being chosen for. */
  slot: string;
}

const LAST_PAGE = 1_000_000;

export function readAddress(query: URLSearchParams): Address {
  // PostgreSQL's text cannot hold a NUL.
  const given = (name: keyof Address): string => (query.get(name) ?? '').replaceAll('\0', '');
  const oneOf = <Value extends string>(name: keyof Address, values: readonly [Value, ...Value[]]): Value =>
    values.find((value) => value === given(name)) ?? values[0];
  return {
    tab: oneOf('tab', ['browse', 'upload']),
    area: oneOf('area', areas),
    folder: trailOf(given('folder')).at(-1)?.path ?? '',
    q: given('q'),
    category: oneOf('category', ['', ...categories]),
    sort: oneOf('sort', sorts),
    view: oneOf('view', ['grid', 'list']),
    trash: given('trash') === 'true',
    page: Math.min(Math.max(Number.parseInt(given('page'), 10) || 1, 1), LAST_PAGE),
    file: /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(given('file')) ? given('file') : '',
    slot: given('slot'),
  };
}

const home = readAddress(new URLSearchParams());
const choosesFiles = ['area', 'folder', 'q', 'category', 'sort', 'trash'] as const;

/** The query string after a change. Another list starts on its first page, and defaults are left out. */
export function writeAddress(current: Address, change: Partial<Address>): string {
  const isOtherList = choosesFiles.some((name) => name in change && change[name] !== current[name]);
  const next = { ...current, ...(isOtherList && { page: 1 }), ...change };
  const entries = Object.entries(next).filter(([name, value]) => value !== home[name as keyof Address]);
  return new URLSearchParams(entries.map(([name, value]) => [name, String(value)])).toString();
}

/** The change that opens a folder, leaving any search or the trash. */
export const into = (place: Place): Partial<Address> => ({ ...place, q: '', trash: false, file: '', page: 1 });
