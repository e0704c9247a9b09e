import { useErrorMessage } from '@pulso/shared';
import { Button, Notice, Stack, type ButtonVariant } from '@pulso/shared/ui';
import type { FormEventHandler, ReactNode } from 'react';
import { text, useText } from '../text';

export function Failure({ error, title }: { error: unknown; title?: string }) {
  const errorMessage = useErrorMessage(text);
  if (!error) return null;
  return (
    <Notice $tone="danger">
      {title && (
        <p>
          <strong>{title}</strong>
        </p>
      )}
      {errorMessage(error)}
    </Notice>
  );
}

interface Props {
  onSubmit: FormEventHandler;
  request: { isPending: boolean; error: unknown };
  submitLabel: string;
  failureTitle?: string;
  variant?: ButtonVariant;
  /** For a form among others on a page: its button is no wider than its words. */
  isCompact?: boolean;
  children?: ReactNode;
}

/** Fields, why the last try failed, and one button. */
export function Form({ onSubmit, request, submitLabel, failureTitle, variant, isCompact, children }: Props) {
  const t = useText();
  // The button is not disabled while waiting, since that would throw the keyboard's focus away.
  const submit: FormEventHandler = (event) => {
    event.preventDefault();
    if (!request.isPending) onSubmit(event);
  };
  return (
    <Stack as="form" noValidate onSubmit={submit}>
      {children}
      <Failure error={request.error} title={failureTitle} />
      <Stack $align={isCompact ? 'flex-start' : 'stretch'}>
        <Button type="submit" $large={!isCompact} $variant={variant} aria-disabled={request.isPending}>
          {request.isPending ? t('working') : submitLabel}
        </Button>
      </Stack>
    </Stack>
  );
}
