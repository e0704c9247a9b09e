import { color, media, radius, size } from '@pulso/shared/ui';
import { css, styled } from 'styled-components';

export const Shelf = styled.ul`
  display: grid;
  gap: 0.4rem;

  &[data-view='grid'] {
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
    gap: 0.6rem;

    ${media.tablet} {
      grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
      gap: 0.9rem;
    }
  }
`;

export const shelfItem = css`
  position: relative;
  display: flex;
  min-width: 0;
  border: 1px solid ${color.line};
  border-radius: ${radius.medium};
  background: ${color.paper};

  &:hover {
    border-color: ${color.edge};
  }
  strong,
  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  strong {
    font-size: 0.9375rem;
  }
  small {
    color: ${color.inkSoft};
    font-size: 0.8125rem;
  }
  > a {
    min-width: 0;
    min-height: ${size.target};
    border-radius: inherit;
    text-decoration: none;
  }
`;
