import { useLanguage } from '@pulso/shared';
import { Eyebrow, media, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { CartLine } from '../../order/cart';
import type { Menu, MenuItem } from '../../order/menu';
import { categoryHue } from './category-hue';
import { ItemKeys } from './item-keys';
import { ItemTile } from './item-tile';
import { rowHeight } from './till-layout';

// What a 1024 x 768 tablet holds without scrolling.
const TILES_ACROSS = 5;
const MOST_ROWS_OF_TILES = 4;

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

interface Props {
  items: MenuItem[];
  categories: Menu['categories'];
  lines: CartLine[];
  onPick: (item: MenuItem) => void;
}

/** Pictures while they fit on a tablet. Past that, a key for each item, so that none is a scroll away. */
export function ItemGrid({ items, categories, lines, onPick }: Props) {
  const language = useLanguage();
  const counts = new Map<string, number>();
  for (const { drinkId, quantity } of lines) counts.set(drinkId, (counts.get(drinkId) ?? 0) + quantity);
  const sections = categories
    .map((category, place) => ({
      ...category,
      items: items
        .filter((item) => item.category === category.slug)
        .map((item) => ({ item, hue: categoryHue(place), count: counts.get(item.id) ?? 0 })),
    }))
    .filter((section) => section.items.length > 0);
  const rows = sections.reduce((sum, section) => sum + Math.ceil(section.items.length / TILES_ACROSS), 0);

  if (rows > MOST_ROWS_OF_TILES)
    return <ItemKeys keys={sections.flatMap((section) => section.items)} onPick={onPick} />;
  return sections.map((section) => (
    <Stack as="section" key={section.slug} $gap={0.3}>
      <Eyebrow as="h2">{section.name[language]}</Eyebrow>
      <Tiles $rows={rows}>
        {section.items.map((placed) => (
          <ItemTile key={placed.item.id} {...placed} onPick={onPick} />
        ))}
      </Tiles>
    </Stack>
  ));
}
