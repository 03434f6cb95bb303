// A new version of the linked map is not an edit: it changes the document, the saved scene and the history alike.
import { rebaseLink, resolveLink } from '../../shared/formats/link/resolve';
import type { SourceMap } from '../../shared/formats/source-map';
import type { Scene } from '../../shared/scene/schema';
import { surviving } from './selection';
import type { EditorState, Snapshot, Step } from './state';

/** What each scene became. A scene that reaches the disk after its map has changed is still the saved one. */
const successors = new WeakMap<Scene, Scene>();

export function latestOf(scene: Scene): Scene {
  const next = successors.get(scene);
  return next ? latestOf(next) : scene;
}

function onSource(snapshot: Snapshot, source: SourceMap): Snapshot {
  const scene = snapshot.source
    ? rebaseLink(snapshot.scene, snapshot.source, source)
    : resolveLink(snapshot.scene, source);
  if (scene !== snapshot.scene) successors.set(snapshot.scene, scene);
  return { scene, source, selection: surviving(scene, snapshot.selection) };
}

/** A step of the history as it is on the latest version of its map. */
export function caughtUp(step: Omit<Step, 'label'>): Snapshot {
  const { scene, source, selection, newerSource } = step;
  return newerSource ? onSource(step, newerSource) : { scene, source, selection };
}

/**
 * The state on a new version of its map. Only the current and the saved scene are resolved now, so the cost does not
 * grow with the history. Steps from the other side of a relink belong to another map, and are left alone.
 */
export function rebased(state: EditorState, source: SourceMap): Partial<EditorState> {
  const follows = (step: Step): boolean => (step.newerSource ?? step.source) === state.source;
  const current = onSource(state, source);
  const savedStep = [...state.past, ...state.future].find((step) => step.scene === state.savedScene && follows(step));
  const saved = state.savedScene === state.scene ? current : savedStep && onSource(savedStep, source);
  const savedScene = saved?.scene ?? state.savedScene;

  function marked(step: Step): Step {
    if (!follows(step)) return step;
    if (step.scene !== state.savedScene) return { ...step, newerSource: source };
    // The very object, so that undoing to this step still counts as saved.
    return { label: step.label, scene: savedScene, source, selection: surviving(savedScene, step.selection) };
  }

  return { ...current, savedScene, past: state.past.map(marked), future: state.future.map(marked) };
}
