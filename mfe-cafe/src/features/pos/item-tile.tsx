import { useContent, useFormat, useLanguage } from '@pulso/shared';
import { color, font, Picture, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { MenuItem } from '../../order/menu';
import { useText } from '../../text';
import { Count } from './till-layout';

const Tile = styled.button`
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 0 0 0.45rem;
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.small};
  background: ${color.paper};
  font-size: clamp(0.78rem, 1.5vw, 0.875rem);
  line-height: 1.2;
  text-align: start;
  overflow-wrap: anywhere;
  user-select: none;
  transition: scale 0.08s;

  &:hover:enabled {
    border-color: ${color.ink};
  }
  &:active:enabled {
    scale: 0.96;
  }
  &:disabled {
    color: ${color.inkSoft};
    cursor: not-allowed;
  }
  strong,
  small {
    padding-inline: clamp(0.3rem, 1vw, 0.5rem);
  }
  small {
    margin-top: auto;
    padding-top: 0.15rem;
    color: ${color.inkSoft};
    font-size: inherit;
  }
  ${Count} {
    position: absolute;
    top: 0.35rem;
    right: 0.35rem;
  }
`;

const Key = styled(Tile)`
  justify-content: center;
  padding: 0.15rem 0;
  border-color: transparent;
  background: color-mix(in srgb, var(--hue) 24%, ${color.paper});
  font-size: clamp(0.78rem, 1.25vw, 0.9375rem);
  line-height: 1.12;

  &:disabled {
    border: 1px dashed ${color.edge};
    background: none;
  }
  strong,
  small {
    margin: 0;
    padding: 0 0.35rem;
  }
  ${Count} {
    top: 0;
    right: 0;
    min-width: 1.1rem;
    height: 1.1rem;
    padding-inline: 0.2rem;
    font-size: 0.75rem;
  }
`;

const Art = styled.span`
  display: flex;
  align-items: end;
  width: 100%;
  height: var(--art);
  margin-bottom: 0.4rem;
  background: color-mix(in srgb, var(--hue) 30%, ${color.paper});

  :disabled > & {
    filter: grayscale(1);
    opacity: 0.45;
  }
  &[data-initials]::before {
    content: attr(data-initials);
    padding: 0.3rem 0.5rem;
    font: 700 min(var(--art) * 0.6, 3rem) / 1 ${font.display};
    letter-spacing: -0.04em;
    white-space: nowrap;
  }
`;

/** Two letters, as on a periodic table: "Mr" for Mango Rush, and "Wa" for Waffle. */
function initialsOf(name: string): string {
  const [first = [], second = []] = (name.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => [...word]);
  return (first[0] ?? '').toUpperCase() + (second[0] ?? first[1] ?? '').toLowerCase();
}

/** The drawings that a new item of the sample's categories is given. They would make unlike items look the same. */
const standIn = /\/drink-(smoothie|coffee|tea)\./;

function ItemArt({ item, name }: { item: MenuItem; name: string }) {
  const slot = `drink:${item.slug}`;
  const picture = useContent().pictures[slot];
  const isOwn = picture && !(picture.isArt && standIn.test(picture.src));
  if (!isOwn) return <Art aria-hidden data-initials={initialsOf(name)} />;
  return (
    <Art>
      <Picture slot={slot} sizes="180px" isDecorative />
    </Art>
  );
}

interface Props {
  item: MenuItem;
  /** How many are in the order. */
  count: number;
  hue: string;
  /** The name alone, so that a long menu fits one screen. */
  isCompact: boolean;
  onPick: () => void;
}

export function ItemTile({ item, count, hue, isCompact, onPick }: Props) {
  const t = useText();
  const format = useFormat();
  const name = item.name[useLanguage()];
  const Shape = isCompact ? Key : Tile;
  const price = isCompact ? undefined : format.money(item.priceCents);
  const caption = item.isSoldOut ? t('soldOut.badge') : price;
  return (
    <Shape type="button" style={{ '--hue': hue }} disabled={item.isSoldOut} onClick={onPick}>
      {!isCompact && <ItemArt item={item} name={name} />}
      <strong>{name}</strong> {caption && <small>{caption}</small>}
      {count > 0 && <Count aria-hidden>{count}</Count>}
    </Shape>
  );
}
