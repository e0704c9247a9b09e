import type { Content } from '@pulso/shared';

/** What a shared link shows: the slot's photo, or else the brand's card. The built-in art goes only with the built-in logo. */
export function socialPicture({ pictures, brand, business }: Content, slot = ''): { src: string; alt: string } {
  const picture = pictures[slot];
  return picture?.social && (!picture.isArt || pictures.logo?.isArt)
    ? { src: picture.social, alt: picture.alt }
    : { src: brand.files.card, alt: business.name };
}
