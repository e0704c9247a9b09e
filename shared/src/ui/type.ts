import { styled } from 'styled-components';
import { color, font } from './theme';

export const Display = styled.h1`
  font: 700 clamp(2.75rem, 1.5rem + 5.4vw, 6.25rem) / 0.96 ${font.display};
  letter-spacing: -0.04em;
  overflow-wrap: anywhere;
`;

export const Heading = styled.h2`
  font: 700 clamp(2rem, 1.3rem + 3vw, 3.9rem) / 1.02 ${font.display};
  letter-spacing: -0.035em;
  overflow-wrap: anywhere;
`;

export const Subheading = styled.h2`
  font: 700 1.375rem / 1.15 ${font.display};
`;

export const Eyebrow = styled.p`
  color: var(--accent, ${color.actionDeep});
  font-size: 0.8125rem;
  font-weight: 700;
  letter-spacing: 0.12em;
  text-transform: uppercase;
`;

export const Lead = styled.p`
  max-width: 38rem;
  color: var(--quiet, ${color.inkSoft});
  font-size: clamp(1.0625rem, 1rem + 0.45vw, 1.3125rem);
  line-height: 1.5;
`;

export const Muted = styled.p`
  color: var(--quiet, ${color.inkSoft});
  font-size: 0.9375rem;
`;
