import { color, radius, VisuallyHidden } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from './text';

export const Pill = styled.span`
  flex: none;
  min-width: 1.375rem;
  padding-inline: 0.35rem;
  border-radius: ${radius.pill};
  background: ${color.action};
  color: ${color.ink};
  font-size: 0.75rem;
  font-weight: 700;
  line-height: 1.375rem;
  text-align: center;
`;

export function Count({ count }: { count: number }) {
  const t = useText();
  if (count === 0) return null;
  return (
    <>
      <Pill aria-hidden>{count > 99 ? '99+' : count}</Pill> <VisuallyHidden>({t('waiting', { count })})</VisuallyHidden>
    </>
  );
}
