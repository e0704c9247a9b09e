import { fork } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setup, shop } from './shop';

const supabaseFolder = join(__dirname, '../..');
let scratch, folder;

const answer = () =>
  new Promise((resolve, reject) => {
    const stopped = () => reject(new Error('The scratch database stopped.'));
    scratch.once('exit', stopped).once('message', ({ result, error }) => {
      scratch.off('exit', stopped);
      return error ? reject(new Error(error)) : resolve(result);
    });
  });

function ask(...job) {
  scratch.send(job);
  return answer();
}

function put(file, text) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}

/** Replaces some words of the shop's schema, or with no words adds to its end. */
function edit(words, replacement) {
  const text = readFileSync(join(folder, 'schemas/shop/cups.sql'), 'utf8');
  expect(text).toContain(words);
  put('schemas/shop/cups.sql', words ? text.replace(words, () => replacement) : text + replacement);
}

const written = () => readdirSync(join(folder, 'migrations')).sort().slice(1);
const textOf = (name) => readFileSync(join(folder, 'migrations', name), 'utf8');

beforeAll(() => {
  scratch = fork(join(__dirname, 'scratch-process.ts'), {
    execArgv: ['--import', 'tsx'],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  return answer();
});
afterAll(() => scratch.disconnect());

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'pulso-schemas-'));
  put('schemas/foundation/setup.sql', setup);
  put('schemas/shop/cups.sql', shop);
  put('migrations/20200101000000_shop.sql', `${setup}${shop}insert into public.cups (name, cents) values ('Kept', 5);`);
});
afterEach(() => rmSync(folder, { recursive: true }));

describe('supabase/schemas', () => {
  it('defines just what the migrations make', async () => {
    expect(await ask('complaint', supabaseFolder)).toBe('');
  });

  it('can be written as one migration, from nothing but its setup', async () => {
    rmSync(join(folder, 'schemas'), { recursive: true });
    cpSync(join(supabaseFolder, 'schemas'), join(folder, 'schemas'), { recursive: true });
    cpSync(join(folder, 'schemas/foundation/setup.sql'), join(folder, 'migrations/20200101000000_shop.sql'));
    expect(await ask('write', folder, 'everything')).toMatch(/Wrote migrations\/\d{14}_everything\.sql\./);
  });
});

describe('a change to the schemas', () => {
  it('is named, with the command to run, until it has its migration', async () => {
    edit('select count(*)', 'select count(name)');
    expect(await ask('complaint', folder)).toBe(
      'supabase/schemas differs from what the migrations make:\n  changed function public.count_cups()\n' +
        'Write the migration with: npm run migration -- <name>',
    );
    await expect(ask('write', folder)).rejects.toThrow('npm run migration -- <name>');
    expect(written()).toEqual([]);
    await ask('write', folder, 'count_names');
    expect(await ask('complaint', folder)).toBe('');
  });

  // Changes share a run to save time. No two in a run touch the same thing, so none can hide another.
  // prettier-ignore
  it.each([
    ['tables', [
      ['new table public.straws', '', 'create table public.straws (id serial primary key, cup_id integer references public.cups);'],
      ['new column public.cups.ounces', 'size public.size,', 'size public.size, ounces integer not null default 12,'],
      ['changed default public.cups.name', "default 'Cup'", "default 'Mug'"],
      ['removed not null public.cups.name', 'name text not null', 'name text'],
      ['changed generated column public.cups.doubled', 'cents * 2', 'cents * 3'],
      ['changed constraint cups_cents_check on public.cups', '900', '950'],
      ['changed constraint lids_cup_id_fkey on public.lids', 'on delete cascade', 'on delete set null'],
      ['changed index public.cups_name', 'cups (name);', 'cups (name) where cents > 5;'],
      ['changed comment on column public.cups.note', 'the barista', 'the till'],
      ['changed type private.span', 'first_day date', 'first_day date, last_day date'],
    ]],
    ['functions, triggers and views', [
      ['changed function private.is_open()', 'boolean language sql stable', 'boolean language sql stable security definer'],
      ['changed function private.touch()', 'language plpgsql', "language plpgsql set search_path = ''"],
      ['changed function public.count_cups()', 'returns bigint', 'returns numeric'],
      ['changed trigger touch on public.cups', 'before update', 'before insert or update'],
      ['changed view private.priced', '> 500', '> 600'],
    ]],
    ['a function that policies call', [
      ['removed function private.is_open()', 'is_open()', 'is_open(early boolean default false)'],
      ['changed trigger touch on public.cups', '', 'alter table public.cups disable trigger touch;'],
      ['changed view private.priced', 'priced as select', 'priced with (security_invoker = true) as select'],
    ]],
    ['access', [
      ['changed policy "Open hours" on public.cups', 'to authenticated using', 'to anon using'],
      ['changed policy "Labels" on storage.objects', 'objects for select to anon using (', 'objects for select to anon using (not '],
      ['removed row-level security on public.cups', 'alter table public.cups enable row level security;', ''],
      ['new forced row-level security on public.cups', '', 'alter table public.cups force row level security;'],
      ['changed grant on public.cups to authenticated', 'grant select on', 'grant select, delete on'],
      ['new grant on public.cups (note) to authenticated', 'update (name)', 'update (name, note)'],
      ['removed grant on function public.count_cups() to anon', 'count_cups to anon', 'count_cups to authenticated'],
      ['new grant on schema private to anon', '', 'grant usage on schema private to anon;'],
      ['new owner of function private.touch()', '', 'alter function private.touch owner to service_role;'],
      ['changed bucket labels', "'labels', false", "'labels', true"],
    ]],
    ['enums', [
      ['changed enum public.size', "'small', 'large'", "'tiny', 'small', 'medium', 'big', 'large', 'huge'"],
    ]],
  ])('is noticed and migrated, with the stored rows kept: %s', async (_, changes) => {
    for (const [, words, replacement] of changes) edit(words, replacement);
    const report = await ask('write', folder, 'change');
    for (const [difference] of changes) expect(report.split('\n')).toContain(`  ${difference}`);
    expect(written()).toEqual([expect.stringMatching(/^\d{14}_change(_values)?\.sql$/)]);
    expect(textOf(written()[0])).not.toMatch(/drop .* cascade/);
    expect(await ask('rows', 'select name, cents from public.cups')).toEqual([{ name: 'Kept', cents: 5 }]);
  });

  // prettier-ignore
  it.each([
    ['a drop', [
      ['Dropping table public.lids loses what it holds.', 'create table public.lids (cup_id integer references public.cups on delete cascade);', ''],
    ]],
    ['renames', [
      ['If it is now public.caps, rename it instead.', 'public.lids', 'public.caps'],
      ['If it is now public.cups.volume, rename it instead.', 'size public.size,', 'volume public.size,'],
    ]],
    ['stored values', [
      ['The type of public.cups.note changes.', 'note text', 'note varchar(20)'],
      ['public.cups.note may no longer be null.', 'varchar(20)', 'varchar(20) not null'],
      ['public.lids.color may not be null and has no default.', 'lids (', 'lids (color text not null, '],
      ['The numbering of public.cups.id starts again.', 'always as identity', 'by default as identity'],
    ]],
    ['what it cannot write', [
      ['cannot remove or reorder the values of public.size.', "'small', 'large'", "'large'"],
      ['new default privileges on tables in public: it must be written by hand', '', 'alter default privileges in schema public grant select on tables to anon;'],
      ['new type public.cents: it must be written by hand', '', 'create domain public.cents as integer;'],
    ]],
  ])('is left as a draft when it needs a person: %s', async (_, changes) => {
    for (const [, words, replacement] of changes) edit(words, replacement);
    const { message } = await ask('write', folder, 'change').catch((error) => error);
    expect(written()).toEqual([expect.stringMatching(/^\d{14}_change\.sql\.draft$/)]);
    for (const [doubt] of changes) {
      expect(message).toContain(doubt);
      expect(textOf(written()[0])).toContain(doubt);
    }
  });
});

describe('npm run migration', () => {
  it('writes no migration when nothing differs, and the types only when they are stale', async () => {
    const nothing = 'The migrations already give the schemas, so no migration was written.';
    expect(await ask('write', folder, 'nothing')).toBe(`${nothing}\nRewrote database.ts.`);
    expect(await ask('write', folder, 'nothing')).toBe(nothing);
    expect(written()).toEqual([]);
  });

  it("adds an enum's value in a migration before the one that uses it, both after the last, and rewrites the types", async () => {
    put('migrations/29990101000000_later.sql', '');
    edit("'large');", "'large', 'huge'); create table public.jugs (size public.size default 'huge');");
    await ask('write', folder, 'jugs');
    expect(written().slice(1)).toEqual(['29990101000001_jugs_values.sql', '29990101000002_jugs.sql']);
    expect(readFileSync(join(folder, 'database.ts'), 'utf8')).toMatch(/jugs: Table[^]*'large' \| 'huge'/);
  });

  it('waits for a draft, and then checks what the person made of it', async () => {
    edit('public.lids (', 'public.lids (color text not null, ');
    await expect(ask('write', folder, 'colors')).rejects.toThrow('This change needs a person');
    const [draft] = written();
    await expect(ask('write', folder, 'again')).rejects.toThrow(`Finish migrations/${draft}`);
    renameSync(join(folder, 'migrations', draft), join(folder, 'migrations', draft.replace('.draft', '')));
    expect(await ask('write', folder)).toContain('The migrations already give the schemas');
  });

  it('warns of a rule that stored rows may break, and of a function that a released app may call', async () => {
    edit(
      /create function public.count_cups.*\n.*/.exec(shop)[0],
      'create unique index one_lid on public.lids (cup_id);',
    );
    const report = await ask('write', folder, 'one_lid');
    expect(report).toContain('The migration will fail where stored rows break index public.one_lid.');
    expect(report).toContain('A released app may still call function public.count_cups().');
  });

  it('warns of a public function that must be dropped and made again', async () => {
    edit('returns bigint', 'returns numeric');
    expect(await ask('write', folder, 'recount')).toContain('may still call function public.count_cups() as it was.');
  });

  it("replaces, last, a function that holds an array of a remade view's rows", async () => {
    edit(
      '',
      `create view private.names as select name from public.cups;
      create function private.hold() returns void language plpgsql as $$ declare held private.names[]; begin end $$;
      create function private.pick() returns void language plpgsql as $$ declare one private.names; begin end $$;`,
    );
    await ask('write', folder, 'names');
    edit('names as select name from', 'names as select 1 as place, name from');
    await ask('write', folder, 'places');
    for (const name of ['hold', 'pick'])
      expect(textOf(written().at(-1))).toMatch(
        new RegExp(`create view private.names.*replace function private.${name}`, 'is'),
      );
  });

  it('loads files in whatever order they need', async () => {
    put('schemas/aprons/aprons.sql', 'create table public.aprons (size public.size);');
    expect(await ask('complaint', folder)).toContain('new table public.aprons');
  });

  it.each([
    ['a name that is no file name', '../up', '', '', 'Name the migration in'],
    ['a file that does not load', 'typo', 'create index', 'create indx', 'schemas/shop/cups.sql: syntax error'],
    ['a function that cannot run', 'typo', 'count(*)', 'count(handle)', 'count_cups() in schemas/ cannot run'],
  ])('refuses %s, and writes nothing', async (_, name, words, replacement, message) => {
    edit(words, replacement);
    await expect(ask('write', folder, name)).rejects.toThrow(message);
    expect(written()).toEqual([]);
  });
});
