import { color, Row, size } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

export const SideLink = styled(Link)`
  display: inline-flex;
  align-items: center;
  min-height: ${size.target};
  font-weight: 600;
`;

/** Other ways in, under a form. */
export const Alternatives = styled(Row)`
  gap: 0 0.5rem;
  padding-top: 0.75rem;
  border-top: 1px solid ${color.line};
`;
