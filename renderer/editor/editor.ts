import { resolveLink, stripLink } from '../../shared/formats/link/resolve';
import type { SourceMap } from '../../shared/formats/source-map';
import { createScene } from '../../shared/scene/create';
import type { Scene } from '../../shared/scene/schema';
import { jumped } from './history';
import { rebased } from './rebase';
import type { ToolId } from './state';
import { createEditorStore, opened, type Edit, type EditorStore } from './store';
import { TOOLS } from './tools/registry';
import type { ToolEvent } from './tools/tool';

/** The store, with a running tool. */
export interface Editor extends EditorStore {
  /** Opens a scene: saved, framed, with no history and nothing selected. `source` is the map that it links to. */
  readonly load: (stored: Scene, source?: SourceMap | null) => void;
  /** Follows a new version of the linked map. It adds no step, and a saved scene stays saved. */
  readonly rebase: (source: SourceMap) => void;
  /** Links to another map, as one step. `change` is given the scene as it is stored, and sets its link. */
  readonly relink: (change: Edit, source: SourceMap) => boolean;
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

export function createEditor(scene: Scene = createScene(), linked: SourceMap | null = null): Editor {
  const base = createEditorStore(scene, linked);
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
    send(event) {
      const wasBusy = machine.isBusy();
      machine.handle(event);
      // A tool comes to rest after its last change to the store, and commands that it disabled must hear of that.
      if (wasBusy && !machine.isBusy()) setState({});
    },
    edit(change, select, label, source) {
      // A drag would otherwise go on from a starting scene that no longer exists.
      if (machine.isBusy()) interrupt();
      return base.edit(change, select, label, source);
    },
    load(next, source = null) {
      setState(opened(next, source, getState().viewportSize));
      interrupt();
    },
    rebase(source) {
      // A drag would otherwise go on from the old map. A pen path that has changed nothing yet may go on.
      if (getState().gestureStart) interrupt();
      setState((state) => rebased(state, source));
    },
    relink(change, source) {
      if (isBusy()) interrupt();
      const before = getState().source;
      const relinked: Edit = (now) => resolveLink(change(before ? stripLink(now, before) : now), source);
      return base.edit(relinked, undefined, 'Relink map', source);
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
