import { randomUUID } from 'node:crypto';
import { ok, sql } from '../support';
import { addPhoto, memberOnDay, photosOf, refusalOf, roundsOf, upload } from './rounds';

const announce = ({ client, challenge }, photo = randomUUID()) =>
  client.rpc('add_challenge_photo', { challenge, photo });

it("keeps a photo in its owner's folder, behind a signed link", async () => {
  const member = await memberOnDay(1);
  const { photo, path } = await addPhoto(member);
  expect(path).toBe(`${member.id}/${photo}.jpg`);
  const { signedUrl } = await ok(photosOf(member).createSignedUrl(path, 60));
  expect(await (await fetch(signedUrl)).text()).toBe('photo');
  expect((await fetch(photosOf(member).getPublicUrl(path).data.publicUrl)).ok).toBe(false);
});

it('takes only a JPEG that its owner announced', async () => {
  const [member, other] = [await memberOnDay(1), await memberOnDay(1)];
  const path = await ok(announce(member));
  const attempts = [
    upload(member, `${member.id}/${randomUUID()}.jpg`),
    upload(other, path),
    upload(member, path, 'text/html'),
  ];
  expect((await Promise.all(attempts)).map(({ data }) => data)).toEqual([null, null, null]);
});

it('lists a photo once when it is announced twice, and holds 100 in a round', async () => {
  const member = await memberOnDay(1);
  await sql(
    'insert into public.challenge_photos (id, challenge_id, day) select gen_random_uuid(), $1, private.today() from generate_series(1, 99)',
    [member.challenge],
  );
  const photo = randomUUID();
  await ok(announce(member, photo));
  await ok(announce(member, photo));
  expect(await refusalOf(announce(member))).toBe('too_many_photos');
  expect((await roundsOf(member))[0].photos).toHaveLength(100);
});

it('forgets neither a photo nor its round while the bytes are still stored', async () => {
  const member = await memberOnDay(1);
  const { photo, path } = await addPhoto(member);
  const deleteRound = () => member.client.rpc('delete_challenge', { challenge: member.challenge });
  expect(await refusalOf(member.client.rpc('remove_challenge_photo', { photo }))).toBe('photos_remain');
  expect(await refusalOf(deleteRound())).toBe('photos_remain');
  await ok(photosOf(member).remove([path]));
  await ok(deleteRound());
  await ok(deleteRound());
  expect([await roundsOf(member), await ok(photosOf(member).list(member.id))]).toEqual([[], []]);
});

it("does not let anyone else remove a photo's row", async () => {
  const [member, other] = [await memberOnDay(1), await memberOnDay(1)];
  const { photo } = await addPhoto(member);
  await ok(other.client.rpc('remove_challenge_photo', { photo }));
  expect((await roundsOf(member))[0].photos).toMatchObject([{ id: photo }]);
});
