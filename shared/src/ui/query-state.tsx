import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { MessageSource } from '../text/define-text';
import { useKitText } from '../text/kit-text';
import { useErrorMessage } from '../text/use-error-message';
import { Button } from './button';
import { Row } from './layout';
import { Notice } from './notice';
import { Spinner } from './spinner';
import { color, font, radius } from './theme';
import { Muted } from './type';

interface QueryStateProps<Result> {
  query: UseQueryResult<Result>;
  /** The namespace whose `errors` put a refusal into words. */
  text?: MessageSource;
  children: (result: Result) => ReactNode;
}

/** Shows a query's spinner, failure or result. What was loaded stays on screen when a later read fails. */
export function QueryState<Result>({ query, text, children }: QueryStateProps<Result>) {
  const t = useKitText();
  const errorMessage = useErrorMessage(text);
  // Retries take seven seconds in all; people hear of the trouble after the first.
  const error = query.error ?? (query.failureCount > 1 ? query.failureReason : null);
  return (
    <>
      {error && (
        <Notice $tone="danger">
          <Row $justify="space-between">
            {errorMessage(error)}
            <Button $variant="outline" onClick={() => void query.refetch()}>
              {t('retry')}
            </Button>
          </Row>
        </Notice>
      )}
      {query.data === undefined ? !error && <Spinner /> : children(query.data)}
    </>
  );
}

const Empty = styled.div`
  display: grid;
  justify-items: center;
  gap: 0.5rem;
  padding: 2.25rem 1.25rem;
  border: 1.5px dashed ${color.line};
  border-radius: ${radius.medium};
  text-align: center;

  > svg {
    box-sizing: content-box;
    padding: 0.8rem;
    border-radius: 50%;
    background: ${color.shade};
  }
  > strong {
    font: 700 1.1875rem / 1.2 ${font.display};
  }
`;

export function EmptyState({
  icon,
  title,
  hint,
  children,
}: {
  icon?: ReactNode;
  title: string;
  hint?: string;
  children?: ReactNode;
}) {
  return (
    <Empty>
      {icon}
      <strong>{title}</strong>
      {hint && <Muted>{hint}</Muted>}
      {children}
    </Empty>
  );
}
