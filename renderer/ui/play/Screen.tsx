import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useStore, type StoreApi } from 'zustand';
import './play.css';

/** Covers the editor. It is a dialog, so that the editor's keys rest while it is up. */
export function Screen({ shown, children }: { shown: StoreApi<boolean>; children: ReactNode }): ReactElement {
  return (
    <Dialog.Root open={useStore(shown)} onOpenChange={(open) => shown.setState(open)}>
      <Dialog.Portal>
        <Dialog.Content
          className="play-screen"
          aria-describedby={undefined}
          // The view takes the focus when it starts, and Space would press the first button until then.
          onOpenAutoFocus={(event) => event.preventDefault()}
          onInteractOutside={(event) => event.preventDefault()}
        >
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
