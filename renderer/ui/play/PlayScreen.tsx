import { Dialog } from 'radix-ui';
import { useCallback, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useSession, useSessionState } from '../context';
import { Failure } from '../Failure';
import { messageOf } from '../session';
import { playing } from './command';
import './play.css';
import { startPlaying } from './start';

function Game(): ReactElement {
  const session = useSession();
  const [failure, setFailure] = useState<string>();
  const mount = useCallback(
    (element: HTMLDivElement) => {
      const game = new AbortController();
      startPlaying(element, session, game.signal).catch((error: unknown) => setFailure(messageOf(error)));
      return () => game.abort();
    },
    [session],
  );
  return (
    <>
      <div className="play-game" role="application" aria-label="Game" ref={mount} />
      {failure && <Failure title="The scene cannot be played" text={failure} />}
    </>
  );
}

/** A dialog, so that the editor's keys rest while it is up. */
export function PlayScreen(): ReactElement {
  const { id, name } = useSessionState((state) => state.document);
  return (
    <Dialog.Root open={useStore(playing)} onOpenChange={(open) => playing.setState(open)}>
      <Dialog.Portal>
        <Dialog.Content
          className="play-screen"
          aria-describedby={undefined}
          // The game takes the focus when it starts, and Space would press the Stop button until then.
          onOpenAutoFocus={(event) => event.preventDefault()}
          onInteractOutside={(event) => event.preventDefault()}
        >
          {/* A click on the bar must not take the keys from the game. */}
          <header onMouseDown={(event) => event.preventDefault()}>
            <Dialog.Title className="ellipsis">Playing {name}</Dialog.Title>
            <Dialog.Close className="button primary">Stop (Esc)</Dialog.Close>
          </header>
          <Game key={id} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
