import { readFileSync } from 'node:fs';
import type { Brand, BrandFiles, PublishedPicture, Reply } from '@pulso/shared';
import { paletteOf } from '@pulso/shared/brand/palette';
import { brandVariables } from '@pulso/shared/brand/variables';
import { assetFile, keepAsset, placedName } from '../assets';
import type { Drawing, Identity } from './draw';

type StoredBrand = Reply<'published_content'>['en']['brand'];

/** Raise it when the drawings change, since they are kept by what they were drawn from. */
const EDITION = 1;

function manifestOf({ name, palette }: Identity, icons: string[]): string {
  return JSON.stringify({
    id: '/',
    name,
    start_url: '/',
    // It keeps a way back from a map or a booking provider.
    display: 'minimal-ui',
    background_color: palette.ground,
    theme_color: palette.ground,
    icons: ['192x192', '512x512'].flatMap((sizes, at) =>
      ['any', 'maskable'].map((purpose) => ({ src: icons[at], sizes, type: 'image/png', purpose })),
    ),
  });
}

async function publishFiles(dataDir: string, identity: Identity, logo?: PublishedPicture): Promise<BrandFiles> {
  const source = logo?.still ?? logo?.src;
  // Named as copies of library files are, so that a deleted logo leaves the site in all its forms.
  const nameOf = (part: string, ending: string): string =>
    placedName('brand', JSON.stringify([EDITION, part, identity, source]), ending);
  let draw: ((drawing: Drawing) => Promise<Buffer>) | undefined;
  const keep = (drawing: Drawing, ending = '.png'): Promise<string> =>
    keepAsset(dataDir, nameOf(drawing, ending), async () => {
      // Most publishes draw nothing, and need not load the rasteriser.
      const { easelFor } = await import('./draw');
      draw ??= await easelFor(identity, source ? readFileSync(assetFile(dataDir, source)) : undefined);
      return draw(drawing);
    });
  const icons = [await keep('icon192'), await keep('icon512')];
  return {
    favicon: logo?.isArt ? logo.src : await keep('favicon'),
    touchIcon: await keep('touchIcon'),
    installIcons: icons,
    manifest: await keepAsset(dataDir, nameOf('manifest', '.webmanifest'), async () => manifestOf(identity, icons)),
    card: await keep('card', '.jpg'),
    mailHeader: await keep('mailHeader'),
  };
}

/** Turns the owner's choices into all that pages need, so that no visitor's browser works anything out. */
export async function publishBrand(
  dataDir: string,
  { colors, type, links }: StoredBrand,
  name: string,
  logo?: PublishedPicture,
): Promise<Brand> {
  const palette = paletteOf(colors);
  const files = await publishFiles(dataDir, { name, palette, type }, logo);
  return { palette, css: brandVariables(palette, type), links, files };
}
