import { color, media, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';

/** Gives a picture its size before it loads, whatever shape the file has. */
export const Frame = styled.div<{ $aspect?: string; $wideAspect?: string }>`
  position: relative;
  overflow: hidden;
  aspect-ratio: ${({ $aspect = '4 / 3' }) => $aspect};
  border-radius: ${radius.large};
  background: ${color.shade};

  > img,
  > picture > img {
    position: absolute;
    inset: 0;
  }
  ${media.desktop} {
    aspect-ratio: ${({ $wideAspect }) => $wideAspect};
  }
`;
