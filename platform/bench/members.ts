import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { cpus } from 'node:os';
import { compareSizes } from './compare-sizes';
import { membersHistory, SEATS } from './members-history';
import { signInAsManager, startShop } from './shop';

const SIZES = [2000, 20_000];
const TRIAL = { sizes: SIZES, warmUp: 4, rounds: 21 };
const IMPORTED_AT_ONCE = 25;

/** Members whom no import has brought yet, each with a pack. */
const newcomers = () =>
  Array.from({ length: IMPORTED_AT_ONCE }, () => {
    const email = `${randomUUID()}@example.com`;
    const passes = [{ name: 'Ten classes', credits: 10, mark: 'ten' }];
    return {
      firstName: 'Ana',
      lastName: randomUUID(),
      isChild: false,
      contacts: [email],
      marks: [{ mark: email }],
      details: { email },
      passes,
    };
  });

async function openStudio(size: number) {
  const backend = await startShop();
  await backend.database.runScript(membersHistory(size));
  const [facts] = await backend.database.query<{ class_id: string; email: string; phone: string }>(
    `select md5('class0')::uuid as class_id, email, right(phone, 4) as phone
     from public.members where id = md5('member1')::uuid`,
  );
  assert(facts);
  const { class_id } = facts;
  const call = await signInAsManager(backend);
  const roster = () => call<{ id: string; attendance: string | null }[]>('desk_roster', { class_id });
  const seated = await roster();
  assert.equal(seated.length, SEATS);

  const searches = {
    Till: (search: string) => call<unknown[]>('find_members', { search }),
    Desk: (search: string) => call<unknown[]>('desk_search', { class_id, search }),
    List: async (words: string) => (await call<{ members: unknown[] }>('list_members', { words })).members,
  };
  const typed = {
    'two letters': 'ma',
    'the commonest first name': 'maria',
    'the commonest full name': 'maria garcia',
    "a phone's last four digits": facts.phone,
    'an address': facts.email,
  };
  const tasks = new Map<string, () => Promise<unknown>>();
  for (const [screen, search] of Object.entries(searches))
    for (const [kind, words] of Object.entries(typed))
      tasks.set(`${screen}, ${kind}`, async () =>
        assert((await search(words)).length > 0, `${screen} did not find ${words}`),
      );

  let turn = 0;
  // Each round of the class checks everyone in, and the next takes it back, so every call writes.
  tasks.set('Check-in, and the roster after it', async () => {
    const [place, is_here] = [turn % SEATS, Math.floor(turn++ / SEATS) % 2 === 0];
    await call('desk_check_in', { class_id, member_id: seated[place]?.id, is_here });
    assert.equal((await roster())[place]?.attendance, is_here ? 'present' : null);
  });

  async function importSome(): Promise<void> {
    const people = newcomers();
    await call('preview_member_import', { people });
    await call('import_members', { people });
  }
  return { backend, tasks, importSome };
}

const studios: Awaited<ReturnType<typeof openStudio>>[] = [];
for (const size of SIZES) studios.push(await openStudio(size));

async function compareAll(title: string): Promise<void> {
  console.log(`\n${title}`);
  for (const name of studios[0]?.tasks.keys() ?? [])
    await compareSizes(
      name,
      studios.flatMap(({ tasks }) => tasks.get(name) ?? []),
      TRIAL,
    );
  const imports = studios.map(({ importSome }) => importSome);
  await compareSizes(`Previewing and importing ${IMPORTED_AT_ONCE}`, imports, { ...TRIAL, warmUp: 1, rounds: 3 });
}

console.log(`Median of ${TRIAL.rounds}, on ${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
await compareAll('With no statistics, as in the embedded backend');
for (const { backend } of studios) await backend.database.query('analyze');
await compareAll('With statistics, as in a hosted project');
for (const { backend } of studios) await backend.close();
process.exit();
