import { color, Eyebrow, radius, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../text';
import type { Step } from './api';

const Bars = styled.div`
  display: flex;
  gap: 0.4rem;
`;

const Bar = styled.span<{ $isReached: boolean }>`
  flex: 1;
  height: 6px;
  border-radius: ${radius.pill};
  background: ${({ $isReached }) => ($isReached ? color.ink : color.line)};
`;

export function Progress({ steps, step }: { steps: Step[]; step: Step }) {
  const t = useText();
  const position = steps.indexOf(step);
  if (steps.length < 2) return null;
  return (
    <Stack $gap={0.5}>
      <Eyebrow>{t('welcome.step', { step: position + 1, steps: steps.length })}</Eyebrow>
      <Bars>
        {steps.map((each, index) => (
          <Bar key={each} $isReached={index <= position} />
        ))}
      </Bars>
    </Stack>
  );
}
