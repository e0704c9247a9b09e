import { Container, Display, Lead, Section } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Actions } from './actions';

const Band = styled(Section)`
  position: relative;
  overflow: hidden;

  /* Rings of a pulse, spreading from the corner. */
  &::before {
    content: '';
    position: absolute;
    right: -14vw;
    bottom: -24vw;
    width: 56vw;
    aspect-ratio: 1;
    border-radius: 50%;
    background: repeating-radial-gradient(
      closest-side,
      rgb(255 253 248 / 0.3) 0 10%,
      transparent 10.2% 22.3%,
      rgb(255 253 248 / 0.3) 22.5%
    );
  }
`;

const Words = styled(Container)`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 52rem);
  gap: 1.5rem;
`;

interface Props {
  heading: string;
  lead: string;
  /** Any colour that ink can be read on. Coral by default. */
  ground?: string;
  children: ReactNode;
}

export function ClosingCall({ heading, lead, ground, children }: Props) {
  return (
    <Band $ground="coral" style={{ background: ground }}>
      <Words>
        <Display as="h2">{heading}</Display>
        <Lead>{lead}</Lead>
        <Actions>{children}</Actions>
      </Words>
    </Band>
  );
}
