import type { ProjectReading } from '../../../shared/host/host';
import { applyProject, parseProject } from '../../../shared/scene/project';
import type { Scene } from '../../../shared/scene/schema';
import type { ImageSizes } from '../../../shared/scene/sprite';
import { isUnsaved } from '../../editor/state';
import { messageOf, settledScene, warn, type Session } from '../session';
import { attempt, choosePath } from './prompts';
import { sceneText } from './scene-text';

function applied(scene: Scene, reading: ProjectReading, known: ImageSizes): Scene {
  if ('error' in reading) throw new Error(reading.error);
  return applyProject(scene, parseProject(reading.text), new Map([...known, ...reading.sizes]));
}

/** A scene keeps its own copy of what it shares, so it still opens when its project cannot be read. */
export function withProject(session: Session, scene: Scene, reading: ProjectReading | undefined): Scene {
  try {
    return reading ? applied(scene, reading, session.editor.getState().imageSizes) : scene;
  } catch (error) {
    warn(session, `The scene uses its own presets and prefabs. ${messageOf(error)}`);
    return scene;
  }
}

/** Takes in a change to the project file, as a step that can be undone. */
export async function refreshProject(session: Session): Promise<void> {
  const { host, editor, store } = session;
  const { project } = editor.getState().scene;
  if (project === undefined) return;
  const reading = await host.readProject(store.getState().document.id, project);
  const wasSaved = !isUnsaved(editor.getState());
  editor.edit((scene) => withProject(session, scene, reading), undefined, 'Update from project');
  // Opening the file again would give this same scene.
  if (wasSaved) editor.markSaved(editor.getState().scene);
}

export function linkProject(session: Session): Promise<void> {
  const { host, editor, store } = session;
  return attempt(session, 'Could not link the project', async () => {
    const { id, folder } = store.getState().document;
    const path = await choosePath(session, { purpose: 'project', folder });
    if (path === undefined) return;
    const project = await host.linkProject(id, path);
    const reading = await host.readProject(id, project);
    if (
      !editor.edit(
        (scene) => applied({ ...scene, project }, reading, editor.getState().imageSizes),
        undefined,
        'Link project',
      )
    )
      return;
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
    await host.shareToProject(id, await sceneText(settledScene(editor.getState())));
    store.setState({ notice: { tone: 'success', text: 'Shared the presets and prefabs with the project' } });
  });
}
