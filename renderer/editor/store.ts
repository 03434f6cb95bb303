import { createStore, type StoreApi } from 'zustand/vanilla';
import { resolveLink } from '../../shared/formats/link/resolve';
import type { SourceMap } from '../../shared/formats/source-map';
import { boxAt, type Point } from '../../shared/geometry/box';
import { EditError } from '../../shared/scene/edits';
import type { Scene } from '../../shared/scene/schema';
import { fit } from './camera';
import { describeChange } from './history';
import { latestOf } from './rebase';
import { surviving } from './selection';
import type { EditorState, Snapshot } from './state';
import { FIRST_BRUSH } from './tools/brush';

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
  | 'playing'
  | 'time'
  | 'showBaked'
  | 'bake'
  | 'wheelZooms'
  | 'pointer'
  | 'probed'
  | 'lightPreset'
  | 'prefabId'
  | 'spriteSource'
  | 'tileStamp'
  | 'brush'
  | 'propStamp'
  | 'models'
  | 'heightmap'
  | 'camera'
  | 'view'
  | 'showOverlay'
  | 'activeLayerId'
  | 'spriteImage'
  | 'imageSizes'
  | 'sketch'
  | 'hover'
  | 'vertex'
  | 'snapMark'
>;

/** The state and its history: all that a tool needs. */
export interface EditorStore {
  readonly store: StoreApi<EditorState>;
  readonly getState: () => EditorState;
  readonly set: (settings: Partial<Settings>) => void;
  readonly select: (ids: Iterable<string>) => void;
  /**
   * Applies one undoable step. If it would make the scene invalid, sets `refusal` and returns false.
   * Without a `label`, the history names the step after what it changed.
   * `source` is the map that the result was resolved against, if that is another one.
   */
  readonly edit: (change: Edit, select?: Iterable<string>, label?: string, source?: SourceMap) => boolean;
  /** Begins a gesture if none is running, and shows `change` applied to the scene that it began with. */
  readonly preview: (change: Edit, select?: Iterable<string>, label?: string) => boolean;
  /** Ends the gesture as one step of history, or none if it changed nothing. */
  readonly commit: () => void;
  /** Ends the gesture, restoring the scene and selection that it began with. */
  readonly cancel: () => void;
  /** Records what reached the disk. Pass the scene that was written: the user may have edited since. */
  readonly markSaved: (scene: Scene) => void;
  readonly resize: (viewportSize: Point) => void;
}

const HISTORY_STEPS = 500;

const snapshot = ({ scene, source, selection }: Snapshot): Snapshot => ({ scene, source, selection });

type Lasting =
  | 'viewportSize'
  | 'brush'
  | 'view'
  | 'showOverlay'
  | 'imageSizes'
  | 'grid'
  | 'snapping'
  | 'testLamp'
  | 'showGameCamera'
  | 'playing'
  | 'wheelZooms'
  | 'pointer';

/** The part of the state that opening a scene replaces. */
export function opened(stored: Scene, source: SourceMap | null, viewportSize: Point): Omit<EditorState, Lasting> {
  const scene = source ? resolveLink(stored, source) : stored;
  return {
    scene,
    source,
    savedScene: scene,
    time: 0,
    showBaked: null,
    bake: 'current',
    selection: new Set<string>(),
    past: [],
    future: [],
    gestureStart: null,
    refusal: null,
    tool: 'select',
    sketch: null,
    hover: null,
    vertex: null,
    snapMark: null,
    camera: fit(boxAt(scene.origin, scene.size), viewportSize),
    activeLayerId: null,
    spriteImage: null,
    spriteSource: null,
    tileStamp: null,
    propStamp: null,
    models: new Map(),
    heightmap: null,
    solo: null,
    probed: null,
    lightPreset: null,
    prefabId: null,
  };
}

export function createEditorStore(first: Scene, linked: SourceMap | null): EditorStore {
  const store = createStore<EditorState>(() => ({
    ...opened(first, linked, [0, 0]),
    camera: { x: first.origin[0], y: first.origin[1], zoom: 1 },
    viewportSize: [0, 0],
    view: 'lit',
    brush: FIRST_BRUSH,
    grid: { visible: false, size: 16 },
    snapping: { grid: false, vertex: true, edge: true },
    testLamp: false,
    showGameCamera: false,
    playing: false,
    wheelZooms: false,
    pointer: null,
    showOverlay: true,
    imageSizes: new Map(),
  }));
  const { getState, setState } = store;

  let gestureLabel: string | undefined;

  function preview(change: Edit, select?: Iterable<string>, label?: string, source?: SourceMap): boolean {
    const state = getState();
    if (label !== undefined || !state.gestureStart) gestureLabel = label;
    const gestureStart = state.gestureStart ?? snapshot(state);
    try {
      const scene = change(gestureStart.scene);
      // A drag passes the selection itself at each step, which needs no copy.
      const selection = select && select !== state.selection ? new Set(select) : state.selection;
      setState({ scene, source: source ?? state.source, gestureStart, selection, refusal: null });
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
    const label = gestureLabel ?? describeChange(gestureStart.scene, scene);
    setState({
      gestureStart: null,
      selection: surviving(scene, selection),
      past: [...past, { ...gestureStart, label }].slice(-HISTORY_STEPS),
      future: [],
    });
  }

  return {
    store,
    getState,
    preview,
    commit,
    set: (settings) => setState(settings),
    select: (ids) => setState({ selection: new Set(ids), vertex: null }),
    markSaved: (scene) => setState({ savedScene: latestOf(scene) }),
    edit(change, select, label, source) {
      commit();
      const accepted = preview(change, select, label, source);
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
