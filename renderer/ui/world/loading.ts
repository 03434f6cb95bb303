// Keeps the editor's models and heightmap in step with what the scene names, and with the files.
import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { readObj } from '../../../shared/formats/obj/read';
import type { Point } from '../../../shared/geometry/box';
import { messageOf } from '../../../shared/scene/error';
import { readHeightmap } from '../../../shared/world/heightmap';
import type { Mesh } from '../../../shared/world/mesh';
import type { EditorState } from '../../editor/state';
import { decodeImage } from '../../engine/decode';
import { libraryOf } from '../assets/library';
import { settledScene, warn, type Session } from '../session';

interface FileReport {
  readonly error?: string;
  readonly warnings?: readonly string[];
}

/** What was wrong with each model and heightmap when it was last read, by path. */
export const fileReports = createStore<ReadonlyMap<string, FileReport>>(() => new Map());

/** The latest reading of each model, with the files that it asked for. */
const readings = new Map<string, { readonly files: Set<string> }>();

function report(session: Session, path: string, found: FileReport): void {
  fileReports.setState((reports) => new Map(reports).set(path, found), true);
  const text = found.error ?? found.warnings?.[0];
  if (text) warn(session, text);
}

export const readBytes = ({ host, store }: Session, path: string): Promise<Uint8Array> =>
  host.readWorldFile(store.getState().document.id, path);

/** Reads a model afresh into the editor. If it is broken, its last good version stays. */
export async function loadModel(session: Session, model: string): Promise<Mesh> {
  const { editor, host, store } = session;
  const reading = { files: new Set<string>() };
  readings.set(model, reading);
  const noted = (path: string): string => (reading.files.add(path), path);
  async function imageSize(path: string): Promise<Point> {
    const bitmap = await decodeImage(await host.readImage(store.getState().document.id, noted(path)));
    const size: Point = [bitmap.width, bitmap.height];
    bitmap.close();
    return size;
  }
  try {
    const { mesh, warnings } = await readObj(model, { bytes: (path) => readBytes(session, noted(path)), imageSize });
    if (readings.get(model) !== reading) return mesh;
    editor.set({ models: new Map(editor.getState().models).set(model, mesh) });
    report(session, model, { warnings });
    return mesh;
  } catch (error) {
    if (readings.get(model) === reading) report(session, model, { error: messageOf(error) });
    throw error;
  }
}

export function connectWorldFiles(session: Session): void {
  const { editor, store } = session;
  let props: EditorState['scene']['props'] | undefined;
  /** The file and size that the heightmap was last asked for with. */
  let asked: readonly unknown[] | undefined;

  // Its failure is reported already.
  const load = (model: string): void => void loadModel(session, model).catch(() => undefined);

  async function followHeightmap({ scene }: EditorState): Promise<void> {
    const settings = scene.terrain?.heightmap;
    const wanted = [settings?.file, ...(settings?.samples ?? [])];
    if (shallow(asked, wanted)) return;
    asked = wanted;
    if (!settings) return editor.set({ heightmap: null });
    try {
      const bytes = await readBytes(session, settings.file);
      if (asked !== wanted) return;
      editor.set({ heightmap: readHeightmap(bytes, settings) });
      report(session, settings.file, {});
    } catch (error) {
      if (asked !== wanted) return;
      editor.set({ heightmap: null });
      report(session, settings.file, { error: messageOf(error) });
    }
  }

  function follow(): void {
    const state = editor.getState();
    void followHeightmap(state);
    if (props === settledScene(state).props) return;
    ({ props } = settledScene(state));
    for (const { model } of props) if (!readings.has(model)) load(model);
  }

  editor.store.subscribe(({ scene, gestureStart }, before) => {
    if (scene !== before.scene || gestureStart !== before.gestureStart) follow();
  });
  store.subscribe(({ imageReloads }, before) => {
    if (imageReloads === before.imageReloads) return;
    readings.clear();
    fileReports.setState(new Map(), true);
    [props, asked] = [undefined, undefined];
    follow();
  });
  libraryOf(session).subscribe(({ revisions }, before) => {
    const changed = (path: string): boolean => (revisions.get(path) ?? 0) > (before.revisions.get(path) ?? 0);
    for (const [model, { files }] of [...readings]) if ([...files].some(changed)) load(model);
    const file = editor.getState().scene.terrain?.heightmap?.file;
    if (file === undefined || !changed(file)) return;
    asked = undefined;
    follow();
  });
  follow();
}
