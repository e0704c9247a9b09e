import { Card, Row, Stack, Subheading } from '@pulso/shared/ui';
import type { ReactNode } from 'react';

export function Panel({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <Card as="section">
      <Stack>
        <Row $justify="space-between">
          <Subheading>{title}</Subheading>
          {aside}
        </Row>
        {children}
      </Stack>
    </Card>
  );
}
