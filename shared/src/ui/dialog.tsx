import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useKitText } from '../text/kit-text';
import { IconButton } from './button';
import { DialogCorner, DialogSheet } from './dialog-sheet';
import { Row, Stack } from './layout';
import { Subheading } from './type';
import { useIgnoredSecondTap } from './use-ignored-second-tap';

interface ModalProps {
  /** The id of the heading inside. */
  labelledBy: string;
  onClose: () => void;
  /** In rem. */
  width?: number;
  /** False for one that shows something only once, which a stray click must not put away. */
  closesOnOutsideClick?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. It closes by button, outside click and Escape, and gives focus back. */
export function Modal({ labelledBy, onClose, width = 34, closesOnOutsideClick = true, children }: ModalProps) {
  const t = useKitText();
  const sheet = useRef<HTMLDialogElement>(null);
  // Dragging a text selection out past the edge ends in a click on the backdrop, and must not lose the form.
  const pressedOutside = useRef(false);
  const ignoredSecondTap = useIgnoredSecondTap();
  useLayoutEffect(() => {
    const dialog = sheet.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <DialogSheet
      ref={sheet}
      $width={width}
      aria-labelledby={labelledBy}
      onCancel={(event) => {
        // A dismissed file picker and a nested dialog send this event too.
        if (event.target !== sheet.current) return;
        event.preventDefault();
        onClose();
      }}
      {...ignoredSecondTap}
      onPointerDown={({ target }) => (pressedOutside.current = closesOnOutsideClick && target === sheet.current)}
      onClick={({ target }) => target === sheet.current && pressedOutside.current && onClose()}
    >
      <DialogCorner>
        <IconButton $variant="light" aria-label={t('close')} onClick={onClose}>
          <X />
        </IconButton>
      </DialogCorner>
      <div>{children}</div>
    </DialogSheet>
  );
}

const Body = styled(Stack)`
  padding: 1.4rem clamp(1rem, 4vw, 1.75rem) 1.5rem;

  > h2 {
    padding-right: 2.75rem;
  }
`;

/** A modal with a title. Mark the field that should have focus with `data-autofocus`. */
export function Dialog({ title, children, ...modal }: Omit<ModalProps, 'labelledBy'> & { title: string }) {
  const id = useId();
  return (
    <Modal labelledBy={id} {...modal}>
      <Body $gap={1.25}>
        <Subheading id={id}>{title}</Subheading>
        {children}
      </Body>
    </Modal>
  );
}

export const DialogActions = styled(Row)`
  justify-content: flex-end;
  padding-top: 0.25rem;
`;
