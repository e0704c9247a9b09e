import { rangedReply } from '../byte-range';
import type { Mend } from '../front';
import { filesBehind } from './file-store';

const fileRoute = /^\/storage\/v1\/object\/(?!info\/)/;

function attachment(name: string): string {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return name ? `attachment; filename*=UTF-8''${encoded}` : 'attachment';
}

/** Adds what upstream's file replies lack: Range, 304, `?download`, and headers that keep an uploaded file from running. */
export const fileReplies: Mend = (next) => async (request) => {
  const url = new URL(request.url);
  const reply = await next(request);
  if (request.method !== 'GET' || !reply.ok || !fileRoute.test(url.pathname)) return reply;
  const headers = new Headers(reply.headers);
  headers.set('x-content-type-options', 'nosniff');
  // Browsers refuse to show a PDF in a sandbox, and run none of its script on this origin anyway.
  const sandbox = headers.get('content-type') === 'application/pdf' ? '' : '; sandbox allow-same-origin';
  headers.set('content-security-policy', `script-src 'none'; form-action 'none'; frame-src 'self'${sandbox}`);
  if (!url.pathname.startsWith('/storage/v1/object/public/')) headers.set('cache-control', 'private, no-store');
  const name = url.searchParams.get('download');
  if (name !== null) headers.set('content-disposition', attachment(name));
  const file = reply.body && filesBehind.get(reply.body);
  const isUnchanged = request.headers.get('if-none-match') === headers.get('etag');
  if (!file || !(isUnchanged || request.headers.has('range'))) return new Response(reply.body, { headers });
  await reply.body?.cancel();
  headers.delete('content-length');
  return isUnchanged ? new Response(null, { status: 304, headers }) : rangedReply(request, file, headers);
};
