import { Dialog } from 'radix-ui';
import { useCallback, useState, type ReactElement } from 'react';
import { messageOf } from '../../../shared/scene/error';
import { useSession, useSessionState } from '../context';
import { Failure } from '../Failure';
import { playing } from './command';
import { Screen } from './Screen';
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

export function PlayScreen(): ReactElement {
  const { id, name } = useSessionState((state) => state.document);
  return (
    <Screen shown={playing}>
      {/* A click on the bar must not take the keys from the game. */}
      <header onMouseDown={(event) => event.preventDefault()}>
        <Dialog.Title className="ellipsis">Playing {name}</Dialog.Title>
        <Dialog.Close className="button primary">Stop (Esc)</Dialog.Close>
      </header>
      <Game key={id} />
    </Screen>
  );
}
