import { color, Row } from '@pulso/shared/ui';
import { styled } from 'styled-components';

/** Once there is something to send, its button stays in sight however long the form is. */
export const SubmitRow = styled(Row)<{ $isPinned: boolean }>`
  position: ${({ $isPinned }) => ($isPinned ? 'sticky' : 'static')};
  bottom: 0;
  margin-block: -0.6rem;
  padding-block: 0.6rem;
  background: ${color.paper};

  form:has(&) :is(input, select, textarea, button, a) {
    scroll-margin-bottom: 5.5rem;
  }
`;
