import type { BrandColors, SocialLink, TypePairing } from '@pulso/shared';
import { presets } from '@pulso/shared/brand/presets';
import { pairings } from '@pulso/shared/brand/typefaces';
import { orFault } from '../../../editing/fault';
import type { Values } from '../../../kinds';
import { hexColor } from './codecs';

export const networks = ['Instagram', 'Facebook', 'TikTok', 'WhatsApp'] as const;
export const typePairings = Object.keys(pairings) as TypePairing[];

export const columnOf = (network: SocialLink['name']): string => `${network.toLowerCase()}_url`;

/** From a row or a draft. A code that is half typed shows as the stored colour meanwhile. */
export function colorsIn(values: Values, stored: BrandColors = presets.forest): BrandColors {
  function read(role: keyof BrandColors): string {
    const hex = orFault(() => hexColor.read(String(values[`${role}_color`])));
    return typeof hex === 'string' ? hex : stored[role];
  }
  return { main: read('main'), action: read('action') };
}

export const typeIn = ({ type_pairing }: Values): TypePairing =>
  typePairings.find((each) => each === type_pairing) ?? 'lively';

export const linksIn = (values: Values): SocialLink[] =>
  networks.flatMap((name) => {
    const url = values[columnOf(name)];
    return typeof url === 'string' ? { name, url } : [];
  });
