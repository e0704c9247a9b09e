import { useLanguage } from '@pulso/shared';
import { Eyebrow, media, size, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { Cart } from '../../order/cart';
import type { Menu, MenuItem } from '../../order/menu';
import { categoryHue } from './category-hue';
import { ItemTile } from './item-tile';

// What a 1024 x 768 tablet holds without scrolling.
const TILES_ACROSS = 5;
const MOST_ROWS_OF_TILES = 4;
const KEYS_ACROSS = 6;

/** A row's share of the height under the toolbar and the tabs. */
const rowHeight = ({ $rows }: { $rows: number }): string => `(${size.view} - 8rem) / ${$rows}`;

const Tiles = styled.div<{ $rows: number }>`
  --art: 4.5rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.2rem, 1fr));
  gap: 0.35rem;

  ${media.tablet} {
    --art: clamp(2.75rem, min(${rowHeight} - 6.25rem, 12.5vw), 9rem);
    grid-template-columns: repeat(auto-fill, minmax(clamp(5.6rem, 18%, 11rem), 1fr));
    gap: 0.5rem;
  }
`;

const Keys = styled.div<{ $rows: number }>`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(5.4rem, 15%), 1fr));
  grid-auto-rows: minmax(clamp(${size.target}, ${rowHeight} - 0.75rem, 5rem), auto);
  gap: 0.25rem;
`;

interface Props {
  items: MenuItem[];
  categories: Menu['categories'];
  cart: Cart;
  onPick: (item: MenuItem) => void;
}

/** Pictures while they fit on a tablet. Past that, a key for each item, so that none is a scroll away. */
export function ItemGrid({ items, categories, cart, onPick }: Props) {
  const language = useLanguage();
  const sections = categories
    .map((category, place) => ({
      ...category,
      hue: categoryHue(place),
      items: items.filter((item) => item.category === category.slug),
    }))
    .filter((section) => section.items.length > 0);
  const rows = sections.reduce((sum, section) => sum + Math.ceil(section.items.length / TILES_ACROSS), 0);
  const isCompact = rows > MOST_ROWS_OF_TILES;

  const tilesOf = (section: (typeof sections)[number]) =>
    section.items.map((item) => (
      <ItemTile
        key={item.id}
        item={item}
        count={cart.lines.reduce((sum, line) => sum + (line.drinkId === item.id ? line.quantity : 0), 0)}
        hue={section.hue}
        isCompact={isCompact}
        onPick={() => onPick(item)}
      />
    ));

  if (isCompact) return <Keys $rows={Math.ceil(items.length / KEYS_ACROSS)}>{sections.flatMap(tilesOf)}</Keys>;
  return sections.map((section) => (
    <Stack as="section" key={section.slug} $gap={0.3}>
      <Eyebrow as="h2">{section.name[language]}</Eyebrow>
      <Tiles $rows={rows}>{tilesOf(section)}</Tiles>
    </Stack>
  ));
}
