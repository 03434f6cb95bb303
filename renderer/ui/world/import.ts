// Bringing models, heightmaps and ground materials into a scene.
import type { Point } from '../../../shared/geometry/box';
import { isModelPath } from '../../../shared/host/paths';
import { rounded } from '../../../shared/scene/checks';
import { messageOf } from '../../../shared/scene/error';
import type { Scene } from '../../../shared/scene/schema';
import { createProp, setTerrain } from '../../../shared/scene/world-edits';
import { readHeightmap } from '../../../shared/world/heightmap';
import { scaleOf } from '../../../shared/world/projection';
import type { Command } from '../../editor/command';
import { propBox } from '../../editor/prop-shape';
import type { PropStamp } from '../../editor/state';
import { placeProps } from '../../editor/tools/prop';
import { withLandscape } from '../../editor/world-commands';
import { chooseImage } from '../files/images';
import { attempt, choosePath } from '../files/prompts';
import type { Session } from '../session';
import { loadModel, readBytes } from './loading';
import { stampFor } from './stamps';

const outdoors = (scene: Scene): Scene => (scene.terrain ? scene : withLandscape(scene));

async function chooseFile(session: Session, purpose: 'model' | 'heightmap'): Promise<string | undefined> {
  const { id, folder } = session.store.getState().document;
  const path = await choosePath(session, { purpose, folder });
  return path && session.host.addWorldFile(id, path);
}

async function stampOf(session: Session, model: string): Promise<PropStamp> {
  const mesh = await loadModel(session, model);
  return stampFor(session.editor.getState().scene, model, mesh);
}

function armPropTool({ editor }: Session, propStamp: PropStamp): void {
  editor.set({ propStamp });
  editor.setTool('prop');
}

export function chooseModel(session: Session, onChosen: (stamp: PropStamp) => unknown): Promise<void> {
  return attempt(session, 'Could not use the model', async () => {
    const model = await chooseFile(session, 'model');
    if (model !== undefined) onChosen(await stampOf(session, model));
  });
}

/** A first heightmap is centred on the scene. Another takes the place of the one before. */
async function applyHeightmap(session: Session, file: string): Promise<void> {
  const bytes = await readBytes(session, file);
  let size: Point = [0, 0];
  try {
    const { width, height } = readHeightmap(bytes, { file });
    size = [width - 1, height - 1];
  } catch (error) {
    // A RAW file that is not square can be read once the inspector is told its size.
    if (/\.png$/i.test(file)) throw error;
  }
  function edit(before: Scene): Scene {
    const scene = outdoors(before);
    const { pixelsPerMetre } = scaleOf(scene);
    const corner = (axis: 0 | 1): number =>
      rounded((scene.origin[axis] + scene.size[axis] / 2) / pixelsPerMetre - size[axis] / 2);
    const position: Point = [corner(0), corner(1)];
    return setTerrain(scene, { heightmap: { position, ...scene.terrain?.heightmap, file, samples: undefined } });
  }
  session.editor.edit(edit, undefined, 'Import heightmap');
}

export function chooseHeightmap(session: Session): Promise<void> {
  return attempt(session, 'Could not use the heightmap', async () => {
    const file = await chooseFile(session, 'heightmap');
    if (file !== undefined) await applyHeightmap(session, file);
  });
}

export function chooseMaterials(session: Session): Promise<void> {
  return chooseImage(session, (materials) =>
    session.editor.edit((scene) => setTerrain(outdoors(scene), { materials }), undefined, 'Import materials'),
  );
}

/** Whether dropped files hold a model or a RAW heightmap. Images that come with a model are its textures. */
export const hasWorldFiles = (files: readonly File[]): boolean =>
  files.some(({ name }) => isModelPath(name) || /\.(raw|r8|r16)$/i.test(name));

/** Imports the files, then places the models at `point` or, without one, arms the tool. A bad one stops no other. */
export function dropWorldFiles(session: Session, files: readonly File[], point: Point | undefined): Promise<void> {
  const { host, store, editor } = session;
  return attempt(session, 'Could not add every file', async () => {
    const stamps: PropStamp[] = [];
    const failures: string[] = [];
    for (const path of await host.importWorldFiles(store.getState().document.id, [...files])) {
      try {
        if (isModelPath(path)) stamps.push(await stampOf(session, path));
        else await applyHeightmap(session, path);
      } catch (error) {
        failures.push(messageOf(error));
      }
    }
    const radii = stamps.map((stamp) => propBox(editor.getState(), createProp({ ...stamp, position: [0, 0] })).maxX);
    if (stamps[0] && point) placeProps(editor, stamps, point, 2 * Math.max(...radii));
    else if (stamps[0]) armPropTool(session, stamps[0]);
    if (failures.length > 0) throw new Error(failures.join('\n'));
  });
}

export function importCommands(session: Session): Command[] {
  const command = (id: string, label: string, run: () => Promise<void>): Command => ({
    id: `world.${id}`,
    label,
    keys: [],
    enabled: () => true,
    run: () => void run(),
  });
  return [
    command('importModel', 'Import a model', () => chooseModel(session, (stamp) => armPropTool(session, stamp))),
    command('importHeightmap', 'Import a heightmap', () => chooseHeightmap(session)),
    command('importMaterials', 'Import ground materials', () => chooseMaterials(session)),
  ];
}
