import { Badge } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { NamedChild } from '../studio';
import { useDashboardText } from './text';

const Label = styled(Badge)`
  white-space: normal;
  overflow-wrap: anywhere;
`;

/** Marks what is a child's. The reader's own needs no mark. */
export function Whose({ child }: { child: NamedChild | undefined }) {
  const t = useDashboardText();
  return child && <Label $tone="accent">{t('mine.for', { child: child.name })}</Label>;
}
