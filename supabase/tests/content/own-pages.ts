import { randomUUID } from 'node:crypto';
import { ok, sql } from '../support';

export const section = (type, values) => ({ id: randomUUID(), type, ...values });
export const item = (values) => ({ id: randomUUID(), ...values });

const versionOf = async (id) => (await sql('select version from public.pages where id = $1', [id]))[0]?.version ?? null;

/** One page, and what a manager can do to it from an up-to-date screen. */
export function pageFor({ client }, id = randomUUID()) {
  const asSeen = async () => ({ page_id: id, seen_version: await versionOf(id) });
  return {
    id,
    asSeen,
    save: async (values) =>
      client.rpc('save_content', { kind: 'pages', edits: [{ key: id, version: await versionOf(id), values }] }),
    publish: async () => client.rpc('publish_page', await asSeen()),
    discard: async () => client.rpc('discard_page_draft', await asSeen()),
    unpublish: () => client.rpc('unpublish_page', { page_id: id }),
    remove: async () => client.rpc('delete_content', { kind: 'pages', item: id, seen_version: await versionOf(id) }),
    place: (part, file) => client.rpc('place_picture', { slot_name: `draft:${id}:${part}`, file_id: file?.id ?? null }),
  };
}

export async function draftBy(manager, values) {
  const page = pageFor(manager);
  await ok(page.save({ name_en: 'Parties', ...values }));
  return page;
}

export const forgetPages = () => sql('delete from public.pages where true');
