import { styled } from 'styled-components';
import { radius, tones, type Tone } from './theme';

/** A message in the flow of the page. A dangerous one is announced at once. */
export const Notice = styled.div.attrs<{ $tone?: Tone }>(({ $tone, role }) => ({
  role: role ?? ($tone === 'danger' ? 'alert' : 'status'),
}))`
  padding: 0.8rem 1rem;
  border-radius: ${radius.small};
  background: ${({ $tone = 'neutral' }) => tones[$tone].ground};
  color: ${({ $tone = 'neutral' }) => tones[$tone].text};
  font-weight: 500;
`;
