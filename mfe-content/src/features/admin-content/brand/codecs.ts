import type { SocialLink } from '@pulso/shared';
import { parsePhone } from '@pulso/shared/format/phone';
import { tidy, type Codec } from '../../../editing/codecs';
import { Fault } from '../../../editing/fault';

export const hexColor: Codec<string> = {
  write: (hex) => hex,
  read(text) {
    const [, digits] = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(tidy(text).toLowerCase()) ?? [];
    if (!digits) throw new Fault('notColor');
    return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  },
};

interface Network {
  hosts: RegExp;
  /** From a handle or a number. */
  fromName(name: string): string | undefined;
  /** From one of its addresses, less what tracks whoever shared it. */
  fromAddress(url: URL, path: string): string | undefined;
}

const instagram = (name: string) =>
  /^[\w.]{1,30}$/.test(name) && !/^(p|reels?|stories|explore|accounts)$/.test(name)
    ? `https://www.instagram.com/${name.toLowerCase()}`
    : undefined;

const tiktok = (name: string) =>
  /^[\w.]{2,24}$/.test(name) ? `https://www.tiktok.com/@${name.toLowerCase()}` : undefined;

/** WhatsApp writes a number with its country code and no plus sign. */
function whatsapp(number: string): string | undefined {
  const phone = parsePhone(number) ?? parsePhone(`+${number.replace(/^(\+|00)/, '').replace(/^521(?=\d{10}$)/, '52')}`);
  return phone && `https://wa.me/${phone.slice(1)}`;
}

const networks: Record<SocialLink['name'], Network> = {
  Instagram: {
    hosts: /(^|\.)(instagram\.com|instagr\.am)$/,
    fromName: instagram,
    fromAddress: (_, path) => instagram(path.replace(/^(_u|stories)\//, '').split('/')[0] ?? ''),
  },
  Facebook: {
    hosts: /(^|\.)(facebook\.com|fb\.com|fb\.me)$/,
    fromName: (name) => (/^[\w.-]{2,80}$/.test(name) ? `https://www.facebook.com/${name}` : undefined),
    fromAddress({ searchParams }, path) {
      if (path !== 'profile.php') return path && `https://www.facebook.com/${path}`;
      const id = searchParams.get('id') ?? '';
      return /^\d+$/.test(id) ? `https://www.facebook.com/profile.php?id=${id}` : undefined;
    },
  },
  TikTok: {
    hosts: /(^|\.)tiktok\.com$/,
    fromName: tiktok,
    fromAddress({ hostname }, path) {
      if (/^v[mt]\.tiktok\.com$/.test(hostname)) return path && `https://${hostname}/${path}`;
      return /^t\/\w+$/.test(path) ? `https://www.tiktok.com/${path}` : tiktok(/^@([^/]+)/.exec(path)?.[1] ?? '');
    },
  },
  WhatsApp: {
    hosts: /(^|\.)(wa\.me|whatsapp\.com)$/,
    fromName: whatsapp,
    fromAddress({ hostname, searchParams }, path) {
      if (hostname === 'chat.whatsapp.com') return path && `https://${hostname}/${path}`;
      if (/^channel\/\w+$/.test(path)) return `https://www.whatsapp.com/${path}`;
      if (/^(message|qr|c)\/\w+$/.test(path)) return `https://wa.me/${path}`;
      return whatsapp((searchParams.get('phone') ?? path).trim());
    },
  },
};

const LONGEST = 250;

function addressOf({ hosts, fromName, fromAddress }: Network, typed: string): string | undefined {
  // An app's Share button puts words around the address.
  const address = /https?:\/\/\S+/i.exec(typed)?.[0] ?? `https://${typed}`;
  const url = !typed.startsWith('@') && URL.canParse(address) ? new URL(address) : undefined;
  return url && hosts.test(url.hostname)
    ? fromAddress(url, url.pathname.replace(/^\/+|\/+$/g, ''))
    : fromName(typed.replace(/^@\s*/, ''));
}

export const socialLink = (network: SocialLink['name']): Codec<string> => ({
  write: (url) => url,
  read(text) {
    // A number copied from a phone's contacts comes between marks of direction.
    const url = addressOf(networks[network], tidy(text.replace(/\p{Cf}/gu, '')));
    if (!url || url.length > LONGEST)
      throw new Fault(network === 'WhatsApp' ? 'notWhatsApp' : 'notProfile', { network });
    return url;
  },
});
