import { Link } from 'react-router-dom';
import { css, styled } from 'styled-components';
import { color, radius, size, tones } from './theme';

const wash = 'color-mix(in srgb, currentColor 10%, transparent)';

const variants = {
  primary: `background: ${color.action}; color: ${color.ink}; --hover: ${color.actionHover};`,
  ink: `background: ${color.ink}; color: ${color.ground}; --hover: ${color.inkRaised};`,
  light: `background: ${color.ground}; color: ${color.ink}; --hover: ${color.highlight};`,
  outline: `background: none; border-color: currentColor; --hover: ${wash};`,
  quiet: `background: none; --hover: ${wash};`,
  danger: `background: ${tones.danger.text}; color: ${color.paper}; --hover: #b3341a;`,
};

export type ButtonVariant = keyof typeof variants;

interface Look {
  $variant?: ButtonVariant;
  $large?: boolean;
}

const look = css<Look>`
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.5em;
  border: 1.5px solid transparent;
  border-radius: ${radius.pill};
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
  text-decoration: none;
  transition: background-color 0.15s;
  ${({ $large }) =>
    $large
      ? 'min-height: 56px; padding: 0.6rem 1.75rem; font-size: 1.0625rem;'
      : `min-height: ${size.target}; padding: 0.4rem 1.15rem; font-size: 0.9375rem;`}
  ${({ $variant = 'primary' }) => variants[$variant]}

  &:hover:not(:disabled) {
    background: var(--hover);
  }
  &:disabled,
  &[aria-disabled='true'] {
    opacity: 0.5;
    cursor: not-allowed;
  }
  svg {
    width: 1.2em;
    height: 1.2em;
  }
`;

export const Button = styled.button.attrs<Look>(({ type = 'button' }) => ({ type }))`
  ${look}
`;

export const ButtonLink = styled(Link)<Look>`
  ${look}
`;

/** For addresses outside the router: other sites, `tel:` and files. */
export const ButtonAnchor = styled.a<Look>`
  ${look}
`;

/** Needs an `aria-label`. */
export const IconButton = styled(Button).attrs<Look>(({ $variant = 'quiet' }) => ({ $variant }))`
  flex: none;
  width: ${size.target};
  padding: 0;
  font-size: 1.0625rem;
`;

/** An action that reads as a link. */
export const TextButton = styled.button.attrs({ type: 'button' })`
  min-height: ${size.target};
  padding: 0;
  border: 0;
  background: none;
  font-weight: 600;
  text-align: start;
  text-decoration: underline;
  text-underline-offset: 0.2em;
`;
