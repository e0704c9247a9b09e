import { BackendError } from '@pulso/shared';

/** A connection that has moved nothing for this long is taken for dead. */
const STALL_MS = 90_000;

export interface Watch {
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

function failureOf({ status, response }: XMLHttpRequest): BackendError {
  if (status === 0 || status >= 502) return new BackendError('unreachable');
  const code = String((response as { statusCode?: string } | null)?.statusCode ?? status);
  return new BackendError(code === '403' ? 'not_allowed' : code);
}

/** `fetch` cannot tell how much of a body has gone. */
export function sendWithProgress(link: string, blob: Blob, cacheControl: string, { signal, onProgress }: Watch) {
  signal.throwIfAborted();
  const request = new XMLHttpRequest();
  const abort = (): void => request.abort();
  let stall = setTimeout(abort, STALL_MS);
  return new Promise<void>((resolve, reject) => {
    request.upload.onprogress = ({ loaded }) => {
      clearTimeout(stall);
      stall = setTimeout(abort, STALL_MS);
      onProgress(loaded / blob.size);
    };
    request.onloadend = () => {
      clearTimeout(stall);
      signal.removeEventListener('abort', abort);
      if (request.status === 200) resolve();
      else reject(failureOf(request));
    };
    signal.addEventListener('abort', abort);
    request.open('PUT', link);
    request.responseType = 'json';
    request.setRequestHeader('cache-control', cacheControl);
    request.send(blob);
  });
}
