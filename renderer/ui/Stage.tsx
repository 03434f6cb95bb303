import { useCallback, useState, type ReactElement } from 'react';
import { messageOf } from '../../shared/scene/error';
import { mountViewport } from '../viewport/viewport';
import { assetDropTarget } from './assets/drag';
import { finishTyping } from './commands';
import { useSession } from './context';
import { Failure } from './Failure';
import { imageSourceOf } from './files/images';
import { Notices } from './Notices';
import { CanvasMenu } from './palette/CanvasMenu';
import type { Session } from './session';
import { TileBar } from './tiles/TileBar';
import { TimeBar } from './timeline/TimeBar';
import { ToolBar } from './ToolBar';
import { DayBar } from './world/DayBar';
import { WorldBar } from './world/WorldBar';

/** Returns a function that takes the viewport down again. */
function attach(element: HTMLElement, session: Session): () => void {
  const { editor, store } = session;
  const viewport = mountViewport(element, editor, imageSourceOf(session));
  const unsubscribe = store.subscribe((state, before) => {
    if (state.imageReloads !== before.imageReloads) viewport.reloadImages();
  });
  return () => {
    unsubscribe();
    viewport.destroy();
  };
}

export function Stage(): ReactElement {
  const session = useSession();
  const [failure, setFailure] = useState<string>();
  const [canvas, setCanvas] = useState<HTMLElement>();
  const mount = useCallback(
    (element: HTMLDivElement) => {
      setCanvas(element);
      try {
        return attach(element, session);
      } catch (error) {
        setFailure(messageOf(error));
        return undefined;
      }
    },
    [session],
  );
  return (
    <main className="stage">
      {/* A press may select something else, which would take away the field being typed in. */}
      <div className="viewport" ref={mount} onPointerDownCapture={finishTyping} {...assetDropTarget(session.editor)} />
      {failure && <Failure title="The scene cannot be drawn" text={failure} />}
      <ToolBar />
      <TileBar />
      <WorldBar />
      <TimeBar />
      <DayBar />
      {canvas && <CanvasMenu canvas={canvas} />}
      <Notices />
    </main>
  );
}
