import { pathOf, storageRefusal, type Mend } from '../front';

const uploadRoute = /^\/storage\/v1\/object\/(?:upload\/sign\/)?(?!sign\/|list\/)([^/]+)\/(.+)$/;
const copyRoute = /^\/storage\/v1\/object\/(copy|move)$/;
const hostedKey = /^[\w/!\-.*'() &$@=;:+,?]+$/;
const LARGEST_UPLOAD = 50 * 1024 * 1024;
const LARGEST_OTHER_BODY = 8 * 1024 * 1024;
/** Room for a form's boundaries and fields. Upstream then holds the file inside it to the exact limit. */
const FORM_ALLOWANCE = 64 * 1024;

/** A sender that is cut off mid-body sees a broken connection instead of the reason, so some excess is read and dropped. */
const TOLERATED_EXCESS = 4;

async function readUpTo(request: Request, limit: number): Promise<Buffer<ArrayBuffer> | undefined> {
  if (Number(request.headers.get('content-length')) > limit * TOLERATED_EXCESS) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    size += part.value.length;
    if (size > limit * TOLERATED_EXCESS) break;
    if (size <= limit) chunks.push(part.value);
  }
  return size > limit ? undefined : Buffer.concat(chunks);
}

function isHostedKey(encoded: string): boolean {
  try {
    return hostedKey.test(decodeURIComponent(encoded));
  } catch {
    return false;
  }
}

function destinationIn(body: Buffer): string {
  try {
    return String((JSON.parse(body.toString()) as { destinationKey?: string }).destinationKey);
  } catch {
    return '';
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
  if (copyRoute.test(pathOf(request)) && !hostedKey.test(destinationIn(body))) {
    return storageRefusal(400, 'InvalidKey', `Invalid key: ${destinationIn(body)}`);
  }
  const headers = new Headers(request.headers);
  headers.set('content-length', String(body.length));
  return next(new Request(request.url, { method: request.method, headers, body }));
};
