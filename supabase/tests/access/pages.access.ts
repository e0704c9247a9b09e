import { sql } from '../support';
import { managers, NO_SUCH_ID } from './callers';

const DRAFT = "insert into public.pages (name_en) values ('Access') returning id";
const made = (statement) => async () => (await sql(statement))[0];
const noPage = { page_id: NO_SUCH_ID, seen_version: 1 };

export const tables = {
  pages: { row: made(DRAFT), values: { name_en: 'Changed' }, read: managers },
  live_pages: {
    row: made(`with draft as (${DRAFT}) insert into public.live_pages (id) select id from draft returning id`),
    values: { copy: {} },
    read: managers,
  },
};

export const functions = {
  list_live_pages: { allowed: managers },
  publish_page: { allowed: managers, args: noPage },
  discard_page_draft: { allowed: managers, args: noPage },
  unpublish_page: { allowed: managers, args: { page_id: NO_SUCH_ID } },
};
