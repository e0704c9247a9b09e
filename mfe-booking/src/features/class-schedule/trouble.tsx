import { Button, Notice, useKitText } from '@pulso/shared/ui';
import { styled } from 'styled-components';

const Note = styled(Notice)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem 0.75rem;
  padding: 0.6rem 0.75rem 0.6rem 1rem;
  font-size: 0.875rem;
  line-height: 1.3;

  span {
    flex: 1 1 9rem;
  }
`;

/** Says what cannot be had, by default the server, and offers to try again. */
export function Trouble({ children, onRetry }: { children?: string; onRetry: () => void }) {
  const kit = useKitText();
  return (
    <Note $tone="warning">
      <span>{children ?? kit('errors.unreachable')}</span>
      <Button $variant="outline" onClick={onRetry}>
        {kit('retry')}
      </Button>
    </Note>
  );
}
