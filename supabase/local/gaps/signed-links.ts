import { jwtVerify } from 'jose';
import { storageRefusal, type Handler, type Mend } from '../front';

interface SignedLink {
  signedUrl?: string;
  error?: string | null;
}

const signingRoute = /^\/storage\/v1\/object\/(upload\/)?sign\//;

const batchRoute = /^\/storage\/v1\/object\/sign\/[^/]+$/;
const MOST_LINKS = 1000;

function underHostedNames({ signedUrl, ...rest }: SignedLink): object {
  const link = signedUrl ? signedUrl.replace('/storage/v1', '') : null;
  return { ...rest, signedURL: link, url: link };
}

async function signEach(next: Handler, request: Request): Promise<Response> {
  const { paths, expiresIn } = ((await request.json().catch(() => null)) ?? {}) as Record<string, unknown>;
  if (!Array.isArray(paths) || paths.length > MOST_LINKS) {
    return storageRefusal(400, 'InvalidRequest', `paths must list at most ${MOST_LINKS} keys`);
  }
  const headers = new Headers(request.headers);
  headers.delete('content-length');
  const links: object[] = [];
  for (const path of paths) {
    const body = JSON.stringify({ expiresIn });
    const reply = await next(new Request(`${request.url}/${path}`, { method: 'POST', headers, body }));
    const link = reply.ok
      ? { ...((await reply.json()) as SignedLink), error: null }
      : { error: 'Either the object does not exist or you do not have access to it' };
    links.push({ path, ...underHostedNames(link) });
  }
  return Response.json(links);
}

/**
 * Upstream names the link differently from what supabase-js reads, answers an expired one with 500,
 * and takes a request for many links for a request for one with no key.
 */
export const signedLinks: Mend =
  (next, { keys }) =>
  async (request) => {
    const url = new URL(request.url);
    if (!signingRoute.test(url.pathname)) return next(request);
    if (request.method !== 'POST') {
      try {
        await jwtVerify(url.searchParams.get('token') ?? '', new TextEncoder().encode(keys.jwtSecret));
      } catch {
        return storageRefusal(400, 'InvalidJWT', 'The link is not valid or has expired');
      }
      return next(request);
    }
    if (batchRoute.test(url.pathname)) return signEach(next, request);
    const reply = await next(request);
    return reply.ok ? Response.json(underHostedNames((await reply.json()) as SignedLink)) : reply;
  };
