import { crowd, ok, sql } from '../support';
import { addFile, trash } from './shelves';

it('either places a file or trashes it when both are asked at once, never both', async () => {
  const [one, other] = await crowd(2, 'manager');
  const place = (file_id) => one.client.rpc('place_picture', { slot_name: 'about-story', file_id });
  for (let round = 0; round < 15; round++) {
    const file = await addFile(one);
    const replies = await Promise.all([place(file.id), trash(other, file)]);
    expect(replies.filter(({ error }) => error)).toHaveLength(1);
    expect(
      await sql(
        'select from public.picture_slots join public.media_files f on f.id = media_file_id where trashed_at is not null',
      ),
    ).toEqual([]);
  }
  await ok(place(null));
});
