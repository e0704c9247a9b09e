import { color, radius } from '@pulso/shared/ui';
import { css } from 'styled-components';
import { Count } from './till-layout';

/** What a tile and a key have in common. */
export const itemFace = css`
  position: relative;
  display: flex;
  flex-direction: column;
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
