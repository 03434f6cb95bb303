import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useReturnedFocus } from './focus';

interface ModalProps {
  title: string;
  wide?: boolean;
  onDismiss: () => void;
  children: ReactNode;
}

/** Escape dismisses it; a stray click beside it does not. */
export function Modal({ title, wide, onDismiss, children }: ModalProps): ReactElement {
  useReturnedFocus();
  return (
    <Dialog.Root open onOpenChange={onDismiss}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content
          className={wide ? 'dialog wide' : 'dialog'}
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
        >
          <Dialog.Title>{title}</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
