import { keyframes, styled } from 'styled-components';
import { color, radius, shadow } from './theme';

/** What covers the page behind a dialog. */
export const dialogShade = `color-mix(in srgb, ${color.inkDeep} 64%, transparent)`;

const rise = keyframes`from { translate: 0 1rem; }`;

export const DialogSheet = styled.dialog<{ $width: number }>`
  --quiet: initial;
  --accent: initial;
  --focus: initial;
  width: min(${({ $width }) => $width}rem, 100% - 1rem);
  max-width: none;
  max-height: calc(100dvh - 1.5rem);
  padding: 0;
  border: 0;
  border-radius: ${radius.medium};
  background: ${color.paper};
  color: ${color.ink};
  box-shadow: ${shadow.raised};
  text-align: start;
  overscroll-behavior: contain;
  animation: ${rise} 0.2s ease-out;

  &::backdrop {
    background: ${dialogShade};
  }
`;

/** Keeps the control that closes a dialog in view while it scrolls. */
export const DialogCorner = styled.div`
  position: sticky;
  z-index: 2;
  top: 0;
  height: 0;

  > * {
    position: absolute;
    top: 0.75rem;
    right: 0.75rem;
  }
`;
