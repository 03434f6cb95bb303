import { createScene } from '../../shared/scene/create';
import type { Scene } from '../../shared/scene/schema';
import { jumped } from './history';
import type { ToolId } from './state';
import { createEditorStore, opened, type EditorStore } from './store';
import { TOOLS } from './tools/registry';
import type { ToolEvent } from './tools/tool';

/** The store, with a running tool. */
export interface Editor extends EditorStore {
  /** Opens a scene: saved, framed, with no history and nothing selected. */
  readonly load: (scene: Scene) => void;
  readonly setTool: (tool: ToolId) => void;
  readonly send: (event: ToolEvent) => void;
  /** Whether a drag or a pen path is in progress. */
  readonly isBusy: () => boolean;
  /** Abandons whatever is in progress. */
  readonly interrupt: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Undoes or redoes until `step` steps of `historyLabels` are applied. */
  readonly jumpTo: (step: number) => void;
}

export function createEditor(scene: Scene = createScene()): Editor {
  const base = createEditorStore(scene);
  const { setState, getState } = base.store;
  let machine = TOOLS.select.start(base);

  function interrupt(): void {
    base.cancel();
    machine = TOOLS[getState().tool].start(base);
    base.set({ sketch: null, hover: null, snapMark: null });
  }

  const isBusy = (): boolean => machine.isBusy() || getState().gestureStart !== null;

  return {
    ...base,
    isBusy,
    interrupt,
    send: (event) => machine.handle(event),
    edit(change, select, label) {
      // A drag would otherwise go on from a starting scene that no longer exists.
      if (machine.isBusy()) interrupt();
      return base.edit(change, select, label);
    },
    load(next) {
      setState(opened(next, getState().viewportSize));
      interrupt();
    },
    setTool(tool) {
      setState({ tool });
      interrupt();
    },
    undo() {
      if (isBusy()) interrupt();
      else setState((state) => jumped(state, state.past.length - 1));
    },
    redo() {
      if (!isBusy()) setState((state) => jumped(state, state.past.length + 1));
    },
    jumpTo(step) {
      if (isBusy()) interrupt();
      setState((state) => jumped(state, step));
    },
  };
}
