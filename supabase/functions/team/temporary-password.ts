/** 32 signs, none of which is easily taken for another when read out or copied from paper. */
const SIGNS = 'abcdefghijkmnpqrstuvwxyz23456789';

/**
 * 80 bits that only the secret key can derive. The same occasion gives the same password,
 * so a request whose reply was lost can be answered again although the password is stored nowhere.
 */
export async function temporaryPassword(secretKey: string, ...occasion: string[]): Promise<string> {
  const encode = (text: string) => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey('raw', encode(secretKey), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
  ]);
  const bytes = new Uint8Array(
    await crypto.subtle.sign('HMAC', key, encode(['temporary password', ...occasion].join('\n'))),
  );
  const signs = Array.from(bytes.slice(0, 16), (byte) => SIGNS[byte % SIGNS.length]).join('');
  // The opening satisfies a project that demands a capital, a small letter and a digit.
  return `Hi5${signs.replace(/.{4}/g, '-$&')}`;
}
