import { sql, visitor } from '../support';

export async function play({ ask }) {
  await sql(
    "insert into public.programs (slug, name_en, address_en, address_es) values ('replies', 'Replies', 'replies', 'respuestas')",
  );
  await sql("update public.brand set tiktok_url = 'https://www.tiktok.com/@replies' where only_row");
  await sql(
    "insert into public.page_layouts (page, section_order, hidden_sections) values ('/replies', '{story,team}', '{team}')",
  );
  await sql("insert into public.page_wording (message, is_left_out) values ('test:left-out', true)");
  await ask({ client: visitor() }, 'published_content');
}

export async function tidy() {
  await sql("delete from public.programs where slug = 'replies'");
  await sql('update public.brand set tiktok_url = null where only_row');
  await sql("delete from public.page_layouts where page = '/replies'");
  await sql("delete from public.page_wording where message = 'test:left-out'");
}
