import { resolveLink, stripLink } from '../../../shared/formats/link/resolve';
import type { SourceMap } from '../../../shared/formats/source-map';
import type { ProjectReading } from '../../../shared/host/host';
import { messageOf } from '../../../shared/scene/error';
import { parseProject } from '../../../shared/scene/project';
import { syncProject } from '../../../shared/scene/project-merge';
import type { Scene } from '../../../shared/scene/schema';
import type { Snapshot, Step } from '../../editor/state';
import type { Edit } from '../../editor/store';
import { settledScene, warn, type Session } from '../session';
import { attempt, choosePath } from './prompts';
import { savedText } from './scene-text';

/** Returns the edit that brings a scene, as it is stored, up to date. Throws if the project cannot be read. */
function syncing({ editor }: Session, reading: ProjectReading): Edit {
  if ('error' in reading) throw new Error(reading.error);
  const base = reading.base === undefined ? undefined : parseProject(reading.base);
  const current = parseProject(reading.text);
  const sizes = new Map([...editor.getState().imageSizes, ...reading.sizes]);
  return (scene) => syncProject(scene, base, current, sizes);
}

/** A project can change the rules, and so what a map gives. */
function beneathMap(scene: Scene, source: SourceMap | null, change: Edit): Scene {
  if (!source) return change(scene);
  const stripped = stripLink(scene, source);
  const changed = change(stripped);
  return changed === stripped ? scene : resolveLink(changed, source);
}

function warnOfProject(session: Session, error: unknown): void {
  warn(session, `The scene uses its own presets and prefabs. ${messageOf(error)}`);
}

/** A scene keeps its own copy of what it shares, so it still opens when its project cannot be read. */
export function withProject(session: Session, scene: Scene, reading: ProjectReading | undefined): Scene {
  try {
    return reading ? syncing(session, reading)(scene) : scene;
  } catch (error) {
    warnOfProject(session, error);
    return scene;
  }
}

/**
 * Takes in a change to the project file, keeping unsaved edits. It is no step, and it changes the history too: an
 * undo that took it out would look like an edit, which the next save would write over the project.
 */
export async function refreshProject(session: Session): Promise<void> {
  const { host, editor, store } = session;
  const { project } = editor.getState().scene;
  if (project === undefined) return;
  const reading = await host.readProject(store.getState().document.id, project);
  if ('error' in reading) return warnOfProject(session, reading.error);
  if (reading.text === reading.base) return;
  const sync = syncing(session, reading);
  const updated = new Map<Scene, Scene>();
  function update({ scene, source }: Snapshot): Scene {
    if (scene.project === project && !updated.has(scene)) updated.set(scene, beneathMap(scene, source, sync));
    return updated.get(scene) ?? scene;
  }
  const updateAll = (steps: readonly Step[]): Step[] => steps.map((step) => ({ ...step, scene: update(step) }));
  editor.interrupt();
  const state = editor.getState();
  const next = { scene: update(state), past: updateAll(state.past), future: updateAll(state.future) };
  // A saved scene stays saved, since opening its file again would give the same.
  editor.store.setState({ ...next, savedScene: updated.get(state.savedScene) ?? state.savedScene });
  if (next.scene !== state.scene) store.setState({ notice: { tone: 'success', text: 'Updated from the project' } });
}

export function linkProject(session: Session): Promise<void> {
  const { host, editor, store } = session;
  return attempt(session, 'Could not link the project', async () => {
    const { id, folder } = store.getState().document;
    const path = await choosePath(session, { purpose: 'project', folder });
    if (path === undefined) return;
    const project = await host.linkProject(id, path);
    const sync = syncing(session, await host.readProject(id, project));
    const link: Edit = (scene) => beneathMap(scene, editor.getState().source, (stored) => sync({ ...stored, project }));
    if (!editor.edit(link, undefined, 'Link project')) return;
    store.setState({ notice: { tone: 'success', text: `Linked to ${path}. Saving shares presets and prefabs.` } });
  });
}

export function unlinkProject({ editor }: Session): void {
  editor.edit((scene) => ({ ...scene, project: undefined }), undefined, 'Unlink project');
}

export function shareToProject(session: Session): Promise<void> {
  const { host, editor, store } = session;
  return attempt(session, 'Could not share to the project', async () => {
    const { id, path } = store.getState().document;
    if (path === undefined) throw new Error('Save the scene first, so that its art has a place.');
    await host.shareToProject(id, await savedText(settledScene(editor.getState()), editor.getState().source));
    store.setState({ notice: { tone: 'success', text: 'Shared the presets and prefabs with the project' } });
  });
}
