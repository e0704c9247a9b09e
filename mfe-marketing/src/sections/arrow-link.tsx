import { color, size } from '@pulso/shared/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

const Underlined = styled(Link)`
  display: inline-flex;
  align-items: center;
  align-self: flex-start;
  gap: 0.5rem;
  min-height: ${size.target};
  font-size: 1.0625rem;
  font-weight: 700;
  text-decoration-color: var(--accent, ${color.actionMark});
  text-decoration-thickness: 2px;
  text-underline-offset: 0.35em;

  svg {
    transition: translate 0.2s;
  }
  &:hover svg {
    translate: 0.25rem;
  }
`;

export function ArrowLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Underlined to={to}>
      {children}
      <ArrowRight size={20} />
    </Underlined>
  );
}
