import { media, Row } from '@pulso/shared/ui';
import { styled } from 'styled-components';

/** Buttons that share a phone's full width, and keep their own on a wider screen. */
export const Actions = styled(Row)`
  > * {
    flex-grow: 1;

    ${media.tablet} {
      flex-grow: 0;
    }
  }
`;
