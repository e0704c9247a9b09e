import { Eyebrow, Heading, Lead, Stack } from '@pulso/shared/ui';
import type { ReactNode } from 'react';

interface Props {
  eyebrow?: string;
  heading: string;
  lead?: string;
  children?: ReactNode;
}

export function Intro({ eyebrow, heading, lead, children }: Props) {
  return (
    <Stack $gap={1.25}>
      {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
      <Heading>{heading}</Heading>
      {lead && <Lead>{lead}</Lead>}
      {children}
    </Stack>
  );
}
