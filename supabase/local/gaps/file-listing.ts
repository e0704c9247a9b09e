import { pathOf, type Mend } from '../front';

interface Entry {
  name: string;
  id: string | null;
}

interface Listing {
  prefix?: string;
  search?: string;
  limit?: number;
  offset?: number;
}

/** Upstream lists every file below a prefix by its whole path. Hosted Supabase lists one folder's files and folders by name. */
export const fileListing: Mend = (next) => async (request) => {
  if (request.method !== 'POST' || !pathOf(request).startsWith('/storage/v1/object/list/')) return next(request);
  const given = (await request.json().catch(() => null)) as Listing | null;
  const { prefix = '', search = '', limit = 100, offset = 0, ...order } = given ?? {};
  const folder = String(prefix).replace(/([^/])\/*$/, '$1/');
  const headers = new Headers(request.headers);
  headers.delete('content-length');
  const body = JSON.stringify({ ...order, prefix: folder });
  const reply = await next(new Request(request.url, { method: 'POST', headers, body }));
  if (!reply.ok) return reply;
  const entries = new Map<string, Entry>();
  for (const file of (await reply.json()) as Entry[]) {
    const [name = '', ...deeper] = file.name.slice(folder.length).split('/');
    if (!file.name.startsWith(folder) || !name.toLowerCase().startsWith(String(search).toLowerCase())) continue;
    if (deeper.length > 0) entries.set(`${name}/`, { name, id: null });
    else entries.set(name, { ...file, name });
  }
  return Response.json([...entries.values()].slice(offset).slice(0, limit));
};
