import { pathOf, storageRefusal, type Mend } from '../front';

const uploadRoute = /^\/storage\/v1\/object\/(?:upload\/sign\/)?(?!sign\/|list\/)([^/]+)\/(.+)$/;
const hostedKey = /^[\w/!\-.*'() &$@=;:+,?]+$/;
const LARGEST_UPLOAD = 50 * 1024 * 1024;
const LARGEST_OTHER_BODY = 8 * 1024 * 1024;
/** Room for a form's boundaries and fields. Upstream then holds the file inside it to the exact limit. */
const FORM_ALLOWANCE = 64 * 1024;

async function readUpTo(request: Request, limit: number): Promise<Buffer<ArrayBuffer> | undefined> {
  if (Number(request.headers.get('content-length')) > limit) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    size += part.value.length;
    if (size > limit) return undefined;
    chunks.push(part.value);
  }
  return Buffer.concat(chunks);
}

function isHostedKey(encoded: string): boolean {
  try {
    return hostedKey.test(decodeURIComponent(encoded));
  } catch {
    return false;
  }
}

/** Upstream trusts Content-Length, so a chunked upload has no limit. It also takes keys that hosted storage refuses. */
export const uploadGuard: Mend = (next) => async (request) => {
  if (!request.body) return next(request);
  const key = uploadRoute.exec(pathOf(request))?.[2];
  if (key && !isHostedKey(key)) return storageRefusal(400, 'InvalidKey', `Invalid key: ${key}`);
  const body = await readUpTo(request, key ? LARGEST_UPLOAD + FORM_ALLOWANCE : LARGEST_OTHER_BODY);
  if (!body) {
    const refusal = storageRefusal(413, 'Payload too large', 'The object exceeded the maximum allowed size');
    refusal.headers.set('connection', 'close');
    return refusal;
  }
  const headers = new Headers(request.headers);
  headers.set('content-length', String(body.length));
  return next(new Request(request.url, { method: request.method, headers, body }));
};
