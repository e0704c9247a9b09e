import { keyframes, styled } from 'styled-components';
import { useKitText } from '../text/kit-text';
import { color } from './theme';

const turn = keyframes`to { rotate: 1turn; }`;

const Waiting = styled.div`
  display: grid;
  justify-items: center;
  gap: 0.75rem;
  padding: 2rem 1rem;
  color: var(--quiet, ${color.inkSoft});

  &::before {
    content: '';
    width: 2.25rem;
    height: 2.25rem;
    border: 4px solid ${color.line};
    border-top-color: ${color.actionMark};
    border-radius: 50%;
    animation: ${turn} 0.8s linear infinite;
  }
`;

export function Spinner({ label }: { label?: string }) {
  const t = useKitText();
  return <Waiting role="status">{label ?? t('loading')}</Waiting>;
}
