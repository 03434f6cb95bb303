import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron';
import {
  HEIGHTMAP_EXTENSIONS,
  IMAGE_EXTENSIONS,
  MAP_EXTENSIONS,
  MODEL_EXTENSIONS,
  withSceneExtension,
  type PathPurpose,
  type PathRequest,
} from '../../shared/host/paths';

// A filter cannot hold a two-part extension on every system.
const SCENES = [{ name: 'Gloam scenes', extensions: ['json'] }];

function filter(name: string, extensions: readonly string[]): FileFilter[] {
  return [{ name, extensions: extensions.map((extension) => extension.slice(1)) }];
}

const OPEN_DIALOGS: Readonly<Record<Exclude<PathPurpose, 'save' | 'project'>, OpenDialogOptions>> = {
  open: { title: 'Open a scene or map', filters: filter('Scenes and maps', MAP_EXTENSIONS), properties: ['openFile'] },
  map: { title: 'Choose a map', filters: filter('Tiled and LDtk maps', MAP_EXTENSIONS), properties: ['openFile'] },
  image: { title: 'Choose an image', filters: filter('Images', IMAGE_EXTENSIONS), properties: ['openFile'] },
  model: { title: 'Choose a model', filters: filter('OBJ models', MODEL_EXTENSIONS), properties: ['openFile'] },
  heightmap: {
    title: 'Choose a heightmap',
    filters: filter('Heightmaps', HEIGHTMAP_EXTENSIONS),
    properties: ['openFile'],
  },
  export: { title: 'Export to a folder', buttonLabel: 'Export', properties: ['openDirectory', 'createDirectory'] },
};

export async function choosePath(window: BrowserWindow, request: PathRequest): Promise<string | undefined> {
  if (request.purpose === 'save')
    return chooseSavePath(window, join(request.folder, withSceneExtension(request.name ?? 'Untitled')));
  if (request.purpose === 'project') return chooseProjectPath(window, request.folder);
  const options = { ...OPEN_DIALOGS[request.purpose], defaultPath: request.folder };
  return (await dialog.showOpenDialog(window, options)).filePaths[0];
}

async function chooseSavePath(window: BrowserWindow, defaultPath: string): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Save the scene',
    defaultPath,
    filters: SCENES,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return undefined;
  // The dialog confirmed replacing the name as typed. If the full name is taken, it must ask again.
  const path = withSceneExtension(filePath);
  return path !== filePath && existsSync(path) ? chooseSavePath(window, path) : path;
}

/** No native dialog both picks an existing file and names a new one, so this asks which is meant. */
async function chooseProjectPath(window: BrowserWindow, folder: string): Promise<string | undefined> {
  const { response } = await dialog.showMessageBox(window, {
    message: 'Link this scene to a project',
    buttons: ['Existing Project…', 'New Project…', 'Cancel'],
    cancelId: 2,
  });
  if (response === 2) return undefined;
  const options = { defaultPath: folder, filters: [{ name: 'Gloam projects', extensions: ['json'] }] };
  if (response === 0) return (await dialog.showOpenDialog(window, options)).filePaths[0];
  return (await dialog.showSaveDialog(window, options)).filePath || undefined;
}

export function askAboutUnsaved(window: BrowserWindow): 'save' | 'discard' | 'cancel' {
  const button = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: 'Save your changes before closing?',
    detail: 'Changes that you do not save will be lost.',
    buttons: ['Save', 'Don’t Save', 'Cancel'],
    defaultId: 0,
    cancelId: 2,
  });
  return (['save', 'discard'] as const)[button] ?? 'cancel';
}

/** A page that has crashed leaves its window blank. */
export async function offerReload(window: BrowserWindow, reason: string): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: `The editor stopped (${reason}).`,
    detail: 'Autosaved work is offered for recovery when it starts again.',
    buttons: ['Start Again', 'Close'],
    cancelId: 1,
  });
  if (response === 0) window.reload();
  else window.destroy();
}
