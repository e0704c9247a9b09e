import type { Mend } from '../front';

export const apiPrefixes = ['/auth/v1/', '/rest/v1/', '/storage/v1/', '/functions/v1/'];

/** Upstream's `/_system` routes need no key, and it lets pages on any origin call the API. */
export const exposure: Mend =
  (next, { siteUrl }) =>
  async (request) => {
    const url = new URL(request.url);
    if (!apiPrefixes.some((prefix) => url.pathname.startsWith(prefix))) {
      return Response.json({ message: 'Not found' }, { status: 404 });
    }
    const origin = request.headers.get('origin');
    const ownHosts = [url.host, new URL(siteUrl).host];
    if (origin && !(URL.canParse(origin) && ownHosts.includes(new URL(origin).host))) {
      return Response.json({ message: 'This origin may not call the API' }, { status: 403 });
    }
    const upstream = await next(request);
    const reply = new Response(upstream.body, upstream);
    reply.headers.delete('access-control-allow-origin');
    if (!reply.headers.has('cache-control')) reply.headers.set('cache-control', 'no-store');
    return reply;
  };
