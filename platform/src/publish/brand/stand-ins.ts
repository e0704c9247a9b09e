import type { Coach, Content } from '@pulso/shared';
import { keepAsset, shortHash } from '../assets';
import type { Identity } from './draw';
import { patternOf } from './pattern';

/** The fixed pages' pictures. Menu items and programs are set in type when they have none, and the logo gives way to the name. */
const needsPattern = (slot: string): boolean => !/:|^logo$|-video$/.test(slot);

async function portraitOf(dataDir: string, identity: Identity): Promise<string> {
  const name = `monogram.${shortHash(JSON.stringify(identity))}.webp`;
  return keepAsset(dataDir, name, async () => (await import('./portrait')).portrait(identity));
}

/** What the slots with no file show when the owner has put the built-in drawings away. */
export async function publishStandIns(
  dataDir: string,
  emptySlots: string[],
  coaches: Coach[],
  look: Omit<Identity, 'name'>,
): Promise<Content['pictures']> {
  const pictures: Content['pictures'] = {};
  for (const slot of emptySlots.filter(needsPattern)) {
    const svg = patternOf(slot, look.palette);
    const src = await keepAsset(dataDir, `pattern.${shortHash(svg)}.svg`, async () => svg);
    pictures[slot] = { src, alt: '', isArt: true };
  }
  for (const { slug, name } of coaches.filter(({ slug }) => emptySlots.includes(`coach:${slug}`)))
    pictures[`coach:${slug}`] = { src: await portraitOf(dataDir, { ...look, name }), alt: '', isArt: true };
  return pictures;
}
