import { phoneLabel } from '@pulso/shared';
import { parsePhone } from '@pulso/shared/format/phone';
import { line, tidy, type Codec } from './codecs';
import { Fault } from './fault';

export const phone: Codec<string> = {
  write: phoneLabel,
  read(text) {
    const number = parsePhone(tidy(text));
    if (!number) throw new Fault('notPhone');
    return number;
  },
};

export const email: Codec<string> = {
  write: (address) => address,
  read(text) {
    const address = line(254).read(text).toLowerCase();
    if (!/^[^@\s,;<>?]+@[\p{L}\d-]+(\.[\p{L}\d-]+)+$/u.test(address)) throw new Fault('notEmail');
    return address;
  },
};

const isLocal = ({ protocol, hostname }: URL): boolean =>
  protocol === 'http:' && ['localhost', '127.0.0.1'].includes(hostname);
const isSecure = ({ protocol, hostname }: URL): boolean =>
  protocol === 'https:' && /^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(hostname);

/** People leave out `https://`. */
function readUrl(text: string, isAllowed: (url: URL) => boolean): URL {
  const typed = tidy(text);
  const address = typed.includes('://') ? typed : `https://${typed}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || url.username || !isAllowed(url)) throw new Fault('notLink');
  return url;
}

export const link: Codec<string> = {
  write: (url) => url,
  read: (text) => line(2000).read(readUrl(text, isSecure).href),
};

/** Any page of the provider's site will do, since that is what an owner has to hand. */
export const origin: Codec<string> = {
  write: (url) => url,
  read: (text) => line(270).read(readUrl(text, (url) => isSecure(url) || isLocal(url)).origin),
};

export const providerId: Codec<string> = {
  write: (id) => id,
  read(text) {
    if (!/^\d{1,12}$/.test(tidy(text))) throw new Fault('notId');
    return tidy(text);
  },
};
