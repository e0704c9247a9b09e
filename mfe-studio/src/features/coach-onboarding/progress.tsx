import { color, media, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../text';
import { steps } from './answers';

const Track = styled.ol`
  display: grid;
  grid-template-columns: repeat(${steps.length}, 1fr);
  gap: 0.4rem;
  color: ${color.inkSoft};
  font-size: 0;
  font-weight: 600;

  ${media.tablet} {
    font-size: 0.875rem;
  }
  li::before {
    content: '';
    display: block;
    height: 0.4rem;
    margin-bottom: 0.35rem;
    border-radius: ${radius.pill};
    background: ${color.ink};
  }
  [aria-current='step']::before {
    background: ${color.actionMark};
  }
  [aria-current='step'] ~ li::before {
    background: ${color.line};
  }
`;

export function Progress({ position }: { position: number }) {
  const t = useText();
  return (
    <Track role="list">
      {steps.map((step, at) => (
        <li key={step} aria-current={at + 1 === position && 'step'}>
          {t(`steps.${step}`)}
        </li>
      ))}
    </Track>
  );
}
