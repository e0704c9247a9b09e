import { Container, Display, Lead, Section } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Actions } from './actions';

const Band = styled(Section)`
  position: relative;
  overflow: hidden;
  /* On a phone the buttons are as wide as the page, so the rings get room beneath them. */
  padding-bottom: 7.5rem;

  /* Rings of a pulse, spreading from the corner. */
  &::before {
    content: '';
    position: absolute;
    right: -14vw;
    bottom: min(-24vw, -7rem);
    width: 56vw;
    aspect-ratio: 1;
    border-radius: 50%;
    background: repeating-radial-gradient(
      closest-side,
      rgb(255 255 255 / 0.3) 0 10%,
      transparent 10.2% 22.3%,
      rgb(255 255 255 / 0.3) 22.5%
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
  lead: ReactNode;
  /** Any colour that ink can be read on. Coral by default. */
  ground?: string;
  children: ReactNode;
}

export function ClosingCall({ heading, lead, ground, children }: Props) {
  return (
    <Band $ground="action" style={{ background: ground }}>
      <Words>
        <Display as="h2">{heading}</Display>
        {lead && <Lead>{lead}</Lead>}
        <Actions>{children}</Actions>
      </Words>
    </Band>
  );
}
