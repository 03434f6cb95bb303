import { createStore, type StoreApi } from 'zustand/vanilla';
import { boxAt, type Point } from '../../shared/geometry/box';
import { EditError } from '../../shared/scene/edits';
import { findEntities } from '../../shared/scene/entities';
import type { Scene } from '../../shared/scene/schema';
import { fit } from './camera';
import type { EditorState, Snapshot } from './state';

/** A pure function from one scene to the next, made of the functions in `shared/scene/edits`. */
export type Edit = (scene: Scene) => Scene;

/** The fields that are neither document nor history, and so may be set freely. */
type Settings = Pick<
  EditorState,
  | 'grid'
  | 'snapping'
  | 'solo'
  | 'testLamp'
  | 'showGameCamera'
  | 'pointer'
  | 'lightPreset'
  | 'prefabId'
  | 'spriteSource'
  | 'camera'
  | 'view'
  | 'showOverlay'
  | 'activeLayerId'
  | 'spriteImage'
  | 'imageSizes'
  | 'sketch'
  | 'hover'
>;

/** The state and its history: all that a tool needs. */
export interface EditorStore {
  readonly store: StoreApi<EditorState>;
  readonly getState: () => EditorState;
  readonly set: (settings: Partial<Settings>) => void;
  readonly select: (ids: Iterable<string>) => void;
  /** Applies one undoable step. If it would make the scene invalid, sets `refusal` and returns false. */
  readonly edit: (change: Edit, select?: Iterable<string>) => boolean;
  /** Begins a gesture if none is running, and shows `change` applied to the scene that it began with. */
  readonly preview: (change: Edit, select?: Iterable<string>) => boolean;
  /** Ends the gesture as one step of history, or none if it changed nothing. */
  readonly commit: () => void;
  /** Ends the gesture, restoring the scene and selection that it began with. */
  readonly cancel: () => void;
  /** Records what reached the disk. Pass the scene that was written: the user may have edited since. */
  readonly markSaved: (scene: Scene) => void;
  readonly resize: (viewportSize: Point) => void;
}

const HISTORY_STEPS = 500;

const snapshot = ({ scene, selection }: Snapshot): Snapshot => ({ scene, selection });

type Lasting = 'viewportSize' | 'view' | 'showOverlay' | 'imageSizes';

/** The part of the state that opening a scene replaces. */
export function opened(scene: Scene, viewportSize: Point): Omit<EditorState, Lasting> {
  return {
    scene,
    savedScene: scene,
    selection: new Set<string>(),
    past: [],
    future: [],
    gestureStart: null,
    refusal: null,
    tool: 'select',
    sketch: null,
    hover: null,
    camera: fit(boxAt(scene.origin, scene.size), viewportSize),
    activeLayerId: null,
    spriteImage: null,
    spriteSource: null,
    solo: null,
    lightPreset: null,
    prefabId: null,
  };
}

export function undone(state: EditorState): Partial<EditorState> {
  const step = state.past.at(-1);
  return step ? { ...step, past: state.past.slice(0, -1), future: [...state.future, snapshot(state)] } : {};
}

export function redone(state: EditorState): Partial<EditorState> {
  const step = state.future.at(-1);
  return step ? { ...step, past: [...state.past, snapshot(state)], future: state.future.slice(0, -1) } : {};
}

export function createEditorStore(first: Scene): EditorStore {
  const store = createStore<EditorState>(() => ({
    ...opened(first, [0, 0]),
    camera: { x: first.origin[0], y: first.origin[1], zoom: 1 },
    viewportSize: [0, 0],
    view: 'lit',
    grid: { visible: false, size: 16 },
    snapping: { grid: false, vertex: true, edge: true },
    testLamp: false,
    showGameCamera: false,
    pointer: null,
    showOverlay: true,
    imageSizes: new Map(),
  }));
  const { getState, setState } = store;

  function preview(change: Edit, select?: Iterable<string>): boolean {
    const state = getState();
    const gestureStart = state.gestureStart ?? snapshot(state);
    try {
      const scene = change(gestureStart.scene);
      const selection = select ? new Set(select) : state.selection;
      setState({ scene, gestureStart, selection, refusal: null });
      return true;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      setState({ refusal: { message: error.message } });
      return false;
    }
  }

  function commit(): void {
    const { scene, selection, gestureStart, past } = getState();
    if (!gestureStart) return;
    if (scene === gestureStart.scene) return setState({ gestureStart: null });
    // An edit may remove what is selected without naming it, as removing a layer does.
    const left = findEntities(scene, selection).map(({ value }) => value.id);
    setState({
      gestureStart: null,
      selection: left.length < selection.size ? new Set(left) : selection,
      past: [...past, gestureStart].slice(-HISTORY_STEPS),
      future: [],
    });
  }

  return {
    store,
    getState,
    preview,
    commit,
    set: (settings) => setState(settings),
    select: (ids) => setState({ selection: new Set(ids) }),
    markSaved: (savedScene) => setState({ savedScene }),
    edit(change, select) {
      commit();
      const accepted = preview(change, select);
      commit();
      return accepted;
    },
    cancel() {
      const { gestureStart } = getState();
      if (gestureStart) setState({ ...gestureStart, gestureStart: null });
    },
    resize(viewportSize) {
      const { scene, camera, viewportSize: before } = getState();
      // A scene opened before the viewport had a size could not be framed then.
      const framed = before.includes(0) ? fit(boxAt(scene.origin, scene.size), viewportSize) : camera;
      setState({ viewportSize, camera: framed });
    },
  };
}
