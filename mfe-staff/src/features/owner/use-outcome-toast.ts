import { useErrorMessage, useToast } from '@pulso/shared';
import { ownerText } from './text';

/** For one-tap actions, which have no form to show a failure in. */
export function useOutcomeToast(): (action: Promise<unknown>, success?: string) => Promise<void> {
  const toast = useToast();
  const errorMessage = useErrorMessage(ownerText);
  return (action, success) =>
    action.then(
      () => void (success && toast({ title: success, tone: 'success' })),
      (error: unknown) => toast({ title: errorMessage(error), tone: 'danger' }),
    );
}
