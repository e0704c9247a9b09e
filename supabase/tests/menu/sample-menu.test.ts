import { existsSync } from 'node:fs';
import { sql } from '../support';

test('every slot has built-in art, and so has any drink or coach that the owner adds', async () => {
  const files = await sql(`
    select art from public.picture_slots
    union select 'drink-' || slug || '.svg' from public.menu_categories where is_sample
    union select 'coach.svg'`);
  expect(files.map(({ art }) => art).filter((art) => !existsSync(`supabase/art/${art}`))).toEqual([]);
});

test('each of the 13 sample drinks has its own drawing, described in both languages', async () => {
  const drawn = await sql(`
    select distinct art from public.picture_slots
    where drink_id is not null and art_alt_en <> '' and art_alt_es not in ('', art_alt_en)`);
  expect(drawn).toHaveLength(13);
});
