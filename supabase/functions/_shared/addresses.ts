export const isEmail = (text: string): boolean => /^[^@\s]+@[^@\s]+\.[^@\s]+$/.test(text);

/** Whether only this machine is reached by a name or address. */
export const isLoopback = (host: string): boolean => /^(127(\.\d+){3}|\[?::1\]?|([\w-]+\.)*localhost)$/.test(host);

/** A password in it must be %-encoded, and so must decode. */
export function isWholeUrl(url: string): boolean {
  try {
    return Boolean(decodeURIComponent(new URL(url).href));
  } catch {
    return false;
  }
}
