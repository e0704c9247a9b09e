import type { CSSProperties } from 'react';
import { styled } from 'styled-components';
import { color, radius, size } from './theme';

export const Container = styled.div<{ $width?: number }>`
  width: 100%;
  max-width: calc(${({ $width = 78 }) => $width}rem + 2 * ${size.gutter});
  margin-inline: auto;
  padding-inline: ${size.gutter};
`;

const onBright = `color: ${color.ink}; --quiet: ${color.ink}; --accent: ${color.ink};`;

const grounds = {
  plain: '',
  paper: `background: ${color.paper};`,
  shade: `background: ${color.shade};`,
  action: `background: ${color.action}; ${onBright}`,
  highlight: `background: ${color.highlight}; ${onBright}`,
  ink: `background: ${color.ink}; color: ${color.ground}; --quiet: ${color.mist}; --accent: ${color.highlight}; --focus: ${color.highlight};`,
};

/** A full-bleed band. It sets `--quiet`, `--accent` and `--focus` so that type inside keeps its contrast. */
export const Section = styled.section.attrs<{ $ground?: keyof typeof grounds; 'data-ground'?: string }>(
  ({ $ground = 'plain' }) => ({ 'data-ground': $ground }),
)`
  padding-block: clamp(3.5rem, 8vw, 7.5rem);
  ${({ $ground = 'plain' }) => grounds[$ground]}

  /* Words that the owner has left out leave no gap. */
  p:empty:not([role], [aria-live]) {
    display: none;
  }
`;

/** Gaps and widths here are in rem. */
export const Stack = styled.div<{ $gap?: number; $align?: CSSProperties['alignItems'] }>`
  display: flex;
  flex-direction: column;
  align-items: ${({ $align = 'stretch' }) => $align};
  gap: ${({ $gap = 1 }) => $gap}rem;
  min-width: 0;
`;

export const Row = styled.div<{
  $gap?: number;
  $justify?: CSSProperties['justifyContent'];
  $align?: CSSProperties['alignItems'];
}>`
  display: flex;
  flex-wrap: wrap;
  align-items: ${({ $align = 'center' }) => $align};
  justify-content: ${({ $justify = 'flex-start' }) => $justify};
  gap: ${({ $gap = 0.75 }) => $gap}rem;
  min-width: 0;

  /* An item is otherwise as wide as its longest word, and a name can be one long word. */
  :where(&) > :where(h1, h2, h3, h4, p, strong, div) {
    max-width: 100%;
  }
`;

/** As many equal columns as fit, each at least `$min` wide. */
export const Grid = styled.div<{ $min?: number; $gap?: number; $keepEmpty?: boolean }>`
  display: grid;
  grid-template-columns: ${({ $min = 16, $keepEmpty }) =>
    `repeat(${$keepEmpty ? 'auto-fill' : 'auto-fit'}, minmax(min(${$min}rem, 100%), 1fr))`};
  gap: ${({ $gap = 1 }) => $gap}rem;
`;

export const Card = styled.div`
  min-width: 0;
  padding: clamp(1rem, 2.5vw, 1.5rem);
  border: 1px solid ${color.line};
  border-radius: ${radius.medium};
  background: ${color.paper};
`;

export const VisuallyHidden = styled.span`
  position: absolute;
  width: 1px;
  height: 1px;
  margin: -1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;
