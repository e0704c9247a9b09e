import { color, media, radius, size } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Pill } from './count';

/** A list whose links and buttons each take one line, with an icon. */
export const Lines = styled.ul.attrs({ role: 'list' })`
  li > :is(a, button) {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: flex-start;
    gap: 0.7rem;
    width: 100%;
    min-height: ${size.target};
    padding: 0.25rem 0.75rem;
    border: 0;
    border-radius: ${radius.small};
    outline-offset: -3px;
    background: none;
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.15;
    text-align: start;
    text-decoration: none;

    ${media.hover} {
      &:hover {
        background: ${color.shade};
      }
    }
    &[aria-current] {
      --focus: ${color.highlight};
      outline-offset: -5px;
      background: ${color.ink};
      color: ${color.ground};
    }
  }
  svg {
    width: 1.25rem;
    height: 1.25rem;
    color: ${color.inkSoft};
  }
  [aria-current] svg {
    color: ${color.highlight};
  }
  ${Pill} {
    margin-left: auto;
  }
`;
