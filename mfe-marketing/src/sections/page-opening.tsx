import { Display, Eyebrow, Lead, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Split } from './split';

const Masthead = styled(Split)`
  row-gap: 1.25rem;
  padding-block: clamp(2.25rem, 6vw, 5rem) clamp(2rem, 4vw, 3.5rem);
`;

export function PageOpening({ eyebrow, heading, lead }: Record<'eyebrow' | 'heading' | 'lead', string>) {
  return (
    <Masthead $ratio={[7, 4]} $align="end">
      <Stack $gap={1.25}>
        <Eyebrow>{eyebrow}</Eyebrow>
        <Display>{heading}</Display>
      </Stack>
      <Lead>{lead}</Lead>
    </Masthead>
  );
}
