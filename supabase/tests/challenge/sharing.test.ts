import { crowd, ok, sql } from '../support';
import { addPhoto, checkIn, memberOnDay, photosOf, refusalOf } from './rounds';

let coach, member, path;

const share = (options) =>
  member.client.rpc('share_challenge', { challenge: member.challenge, coach: coach.profile, ...options });
const seenBy = async ({ client }, page) => (await ok(client.rpc('shared_challenges', page))).rounds;
const seesPhoto = async (person) => !(await photosOf(person).createSignedUrl(path, 60)).error;
const everything = { with_weight: true, with_photos: true };

beforeEach(async () => {
  [coach] = await crowd(1, 'coach');
  [{ id: coach.profile }] = await sql(
    "insert into public.coaches (user_id, slug, name, is_published) values ($1::text::uuid, $1::text, 'Coach', true) returning id",
    [coach.id],
  );
  member = await memberOnDay(3);
  await ok(checkIn(member, 0, { note: 'Tired', grams: 70000 }));
  ({ path } = await addPhoto(member));
});

afterEach(() => sql('delete from public.coaches where id = $1', [coach.profile]));

it('shows a coach nothing until the member shares, and nothing after they stop', async () => {
  expect(await seenBy(coach)).toEqual([]);
  await ok(share(everything));
  expect(await seenBy(coach)).toMatchObject([{ entries: [{ note: 'Tired', grams: 70000 }], photos: [{ path }] }]);
  expect(await seesPhoto(coach)).toBe(true);
  await ok(share({ coach: undefined }));
  expect([await seenBy(coach), await seesPhoto(coach)]).toEqual([[], false]);
});

it('holds back weight and photos unless each is shared too', async () => {
  await ok(share());
  expect(await seenBy(coach)).toMatchObject([{ entries: [{ note: 'Tired', grams: null }], photos: [] }]);
  expect(await seesPhoto(coach)).toBe(false);
  expect(await ok(coach.client.from('challenge_entries').select('*'))).toEqual([]);
});

it('lets the coach look but not touch', async () => {
  await ok(share(everything));
  expect(await refusalOf(checkIn({ ...member, client: coach.client }, 0))).toBe('no_such_challenge');
  await photosOf(coach).remove([path]);
  expect(await seesPhoto(member)).toBe(true);
});

it.each(['coach', 'manager', 'admin'])(
  "shows another %s nothing, even once they hold the coach's profile",
  async (role) => {
    await ok(share(everything));
    const [other] = await crowd(1, role);
    await sql('update public.coaches set user_id = $2 where id = $1', [coach.profile, other.id]);
    expect([await seenBy(other), await seesPhoto(other)]).toEqual([[], false]);
  },
);

it('ends when the coach no longer coaches here', async () => {
  const offered = async () => (await ok(member.client.rpc('challenge_coaches'))).some(({ id }) => id === coach.profile);
  await ok(share(everything));
  expect(await offered()).toBe(true);
  await sql("delete from public.user_roles where user_id = $1 and role = 'coach'", [coach.id]);
  expect([await seesPhoto(coach), await offered(), await refusalOf(share())]).toEqual([
    false,
    false,
    'coach_unavailable',
  ]);
});

it('ends when the member closes their account', async () => {
  await ok(share(everything));
  await sql('update public.profiles set deactivated_at = now() where id = $1', [member.id]);
  expect([await seenBy(coach), await seesPhoto(coach)]).toEqual([[], false]);
});

it('lists the newest rounds first, a page at a time', async () => {
  const earlier = member.challenge;
  await ok(share());
  member = await memberOnDay(1);
  await ok(share());
  expect(await ok(coach.client.rpc('shared_challenges', { skip: 1, take: 1 }))).toMatchObject({
    total: 2,
    rounds: [{ id: earlier }],
  });
});
