import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { assetFile, keepAsset } from '../assets';
import { initialOf } from './lettering';
import { publishBrand } from './publish-brand';

const dataDir = mkdtempSync(join(tmpdir(), 'pulso-brand-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

const stored = { colors: { main: '#35155d', action: '#f2b632' }, type: 'warm', links: [] };
const publish = (logo, name = 'Raíces <Nutrition> & "Fit"') => publishBrand(dataDir, stored, name, logo);
const bytesAt = (address) => readFileSync(assetFile(dataDir, address));

async function logoOf(name, width, height, paint, background) {
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = background ?? 'transparent';
  context.fillRect(0, 0, width, height);
  context.fillStyle = paint;
  context.fillRect(10, 10, width - 20, height - 20);
  return { src: await keepAsset(dataDir, `${name}.webp`, () => context.canvas.encode('webp', 100)), isArt: false };
}

/** The colour in the corner, and how far from the middle anything else reaches, as a part of the side. */
async function inspect(address) {
  const image = await loadImage(bytesAt(address));
  const { width } = image;
  const context = createCanvas(width, width).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, width);
  const pixels = new Uint32Array(data.buffer);
  const from = (at) => Math.hypot((at % width) - width / 2, Math.floor(at / width) - width / 2) / width;
  const reach = pixels.reduce((most, pixel, at) => (pixel === pixels[0] ? most : Math.max(most, from(at))), 0);
  return { width, ground: `#${Buffer.from(data.subarray(0, 3)).toString('hex')}`, reach };
}

it.each([
  ['no logo', async () => undefined, 'ink'],
  ['a wide, dark logo', () => logoOf('wide', 600, 100, '#222'), 'ground'],
  ['a white logo', () => logoOf('white', 200, 200, '#fff'), 'ink'],
  ['a logo on its own white', () => logoOf('boxed', 200, 300, '#c00', '#fff'), '#ffffff'],
  ['a damaged logo', async () => ({ src: await keepAsset(dataDir, 'bad.png', async () => 'no picture') }), 'ink'],
  [
    'a drawing',
    async () => ({ src: await keepAsset(dataDir, 'logo.svg', async () => readFileSync('supabase/art/logo.svg')) }),
    'ground',
  ],
])('draws an install icon from %s, on a ground that shows it and safe from any mask', async (_, logo, ground) => {
  const { files, palette } = await publish(await logo());
  const icon = await inspect(files.installIcons[0]);
  expect(icon).toMatchObject({ width: 192, ground: palette[ground] ?? ground });
  expect(icon.reach).toBeGreaterThan(0.2);
  expect(icon.reach).toBeLessThanOrEqual(0.4);
});

it('names the business and both icons in the manifest', async () => {
  const { files } = await publish();
  const { name, icons } = JSON.parse(bytesAt(files.manifest));
  expect(name).toBe('Raíces <Nutrition> & "Fit"');
  expect(icons).toContainEqual({
    src: files.installIcons[1],
    sizes: '512x512',
    type: 'image/png',
    purpose: 'maskable',
  });
});

it('draws again only when something that shows has changed', async () => {
  const { card } = (await publish()).files;
  const { ino } = statSync(assetFile(dataDir, card));
  expect(statSync(assetFile(dataDir, (await publish()).files.card)).ino).toBe(ino);
  expect(bytesAt((await publish(undefined, 'W'.repeat(80))).files.card)).not.toEqual(bytesAt(card));
});

it.each([
  ['La Ñapa', 'Ñ'],
  ['¡órale! fit', 'Ó'],
  ['The', 'T'],
  ['24 Fit', '2'],
  ['***', '•'],
])('takes the monogram of %s to be %s', (name, initial) => expect(initialOf(name)).toBe(initial));
