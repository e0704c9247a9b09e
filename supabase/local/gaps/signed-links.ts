import { jwtVerify } from 'jose';
import { storageRefusal, type Mend } from '../front';

interface SignedLink {
  signedUrl?: string;
  error?: string | null;
}

const signingRoute = /^\/storage\/v1\/object\/(upload\/)?sign\//;

function underHostedNames({ signedUrl, ...rest }: SignedLink): object {
  const link = signedUrl ? signedUrl.replace('/storage/v1', '') : null;
  return { ...rest, signedURL: link, url: link };
}

/** Upstream names the link differently from what supabase-js reads, and answers an expired one with 500. */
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
    const reply = await next(request);
    if (!reply.ok) return reply;
    const links = (await reply.json()) as SignedLink | SignedLink[];
    return Response.json(Array.isArray(links) ? links.map(underHostedNames) : underHostedNames(links));
  };
