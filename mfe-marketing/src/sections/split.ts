import { Container, media } from '@pulso/shared/ui';
import { styled } from 'styled-components';

/** Two columns on a wide screen, in the given ratio, and one on a phone. */
export const Split = styled(Container)<{ $ratio?: [number, number]; $align?: 'start' | 'center' | 'end' }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: ${({ $align = 'center' }) => $align};
  gap: 2.25rem clamp(2.5rem, 6vw, 6rem);

  ${media.desktop} {
    grid-template-columns: ${({ $ratio = [1, 1] }) => $ratio.map((share) => `minmax(0, ${share}fr)`).join(' ')};
  }
`;
