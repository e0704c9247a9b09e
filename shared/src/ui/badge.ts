import { styled } from 'styled-components';
import { radius, tones, type Tone } from './theme';

export const Badge = styled.span<{ $tone?: Tone }>`
  display: inline-flex;
  align-items: center;
  gap: 0.35em;
  padding: 0.2rem 0.7rem;
  border-radius: ${radius.pill};
  background: ${({ $tone = 'neutral' }) => tones[$tone].ground};
  color: ${({ $tone = 'neutral' }) => tones[$tone].text};
  font-size: 0.8125rem;
  font-weight: 700;

  svg {
    width: 1.1em;
    height: 1.1em;
  }
`;
