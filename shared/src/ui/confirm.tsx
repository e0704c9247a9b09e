import { useState, type ReactNode } from 'react';
import { useKitText } from '../text/kit-text';
import { Button } from './button';
import { Dialog, DialogActions } from './dialog';

interface Question {
  title: string;
  body?: ReactNode;
  /** Names the act: "Delete folder", never "OK". */
  confirmLabel: string;
  cancelLabel?: string;
  isDestructive?: boolean;
}

/** Returns a function that asks first, and the dialog to render for it. */
export function useConfirm(): [(question: Question) => Promise<boolean>, ReactNode] {
  const t = useKitText();
  const [asked, setAsked] = useState<Question & { resolve: (answer: boolean) => void }>();
  const answer = (yes: boolean) => () => {
    asked?.resolve(yes);
    setAsked(undefined);
  };
  const dialog = asked && (
    <Dialog title={asked.title} onClose={answer(false)} width={28}>
      {asked.body && <div>{asked.body}</div>}
      <DialogActions>
        <Button $variant="outline" data-autofocus onClick={answer(false)}>
          {asked.cancelLabel ?? t('cancel')}
        </Button>
        <Button $variant={asked.isDestructive ? 'danger' : 'primary'} onClick={answer(true)}>
          {asked.confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
  return [(question) => new Promise((resolve) => setAsked({ ...question, resolve })), dialog];
}
