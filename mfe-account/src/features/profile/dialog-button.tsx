import { Button, Dialog } from '@pulso/shared/ui';
import { useState, type ReactNode } from 'react';

interface Props {
  label: string;
  title?: string;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title = label, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button $variant="outline" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={close} width={30}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
