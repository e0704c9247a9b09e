import { useLanguage } from '@pulso/shared';
import { color, size } from '@pulso/shared/ui';
import { memo, type CSSProperties } from 'react';
import { styled } from 'styled-components';
import type { MenuItem } from '../../order/menu';
import { useText } from '../../text';
import { itemFace } from './item-face';
import { Count, rowHeight } from './till-layout';

const KEYS_ACROSS = 6;
/** Fills whole rows at any width, from one key across to six, so blocks meet with no gap. */
const KEYS_IN_BLOCK = 60;

// The keys are plain buttons, styled from here, because a long menu makes hundreds at a tap.
const Board = styled.div<{ $rows: number }>`
  --row: clamp(${size.target}, ${rowHeight} - 0.75rem, 5rem);
  display: grid;
  gap: 0.25rem;

  button {
    ${itemFace}
  }
  button {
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
  }
`;

const Block = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(5.4rem, 15%), 1fr));
  grid-auto-rows: minmax(var(--row), auto);
  gap: 0.25rem;

  /* Blocks that are out of sight are not laid out. That clips them, so they leave room for a focus ring. */
  & + & {
    content-visibility: auto;
    contain-intrinsic-block-size: auto calc(var(--row) * ${KEYS_IN_BLOCK / KEYS_ACROSS});
    margin: -0.5rem;
    padding: 0.5rem;
    pointer-events: none;

    button {
      pointer-events: auto;
    }
  }
`;

type OnPick = (item: MenuItem) => void;

export interface Placed {
  item: MenuItem;
  hue: string;
  /** How many are in the order. */
  count: number;
}

const Key = memo(function Key(props: Placed & { name: string; caption?: string; onPick: OnPick }) {
  const { item, hue, count, name, caption, onPick } = props;
  return (
    <button
      type="button"
      style={{ '--hue': hue } as CSSProperties}
      disabled={item.isSoldOut}
      onClick={() => onPick(item)}
    >
      <strong>{name}</strong> {caption && <small>{caption}</small>}
      {count > 0 && <Count aria-hidden>{count}</Count>}
    </button>
  );
});

/** The names alone, so that a long menu fits one screen. */
export function ItemKeys({ keys, onPick }: { keys: Placed[]; onPick: OnPick }) {
  const t = useText();
  const language = useLanguage();
  const blocks = Array.from({ length: Math.ceil(keys.length / KEYS_IN_BLOCK) }, (_, place) =>
    keys.slice(place * KEYS_IN_BLOCK, (place + 1) * KEYS_IN_BLOCK),
  );
  return (
    <Board $rows={Math.ceil(keys.length / KEYS_ACROSS)}>
      {blocks.map((block, place) => (
        <Block key={place}>
          {block.map((placed) => (
            <Key
              key={placed.item.id}
              {...placed}
              name={placed.item.name[language]}
              caption={placed.item.isSoldOut ? t('soldOut.badge') : undefined}
              onPick={onPick}
            />
          ))}
        </Block>
      ))}
    </Board>
  );
}
