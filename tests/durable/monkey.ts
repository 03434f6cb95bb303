// Random use of a headless editor: every tool and command, and the edits that the panels make.
import { copySelection, cutSelection, pasteText } from '../../renderer/editor/clipboard';
import { COMMANDS } from '../../renderer/editor/commands';
import { TOOLS } from '../../renderer/editor/tools/registry';
import { attach, detach } from '../../shared/scene/attachments';
import { createLayer } from '../../shared/scene/create';
import * as edits from '../../shared/scene/edits';
import { joinGroup, removeGroup, renameGroup } from '../../shared/scene/group-edits';
import { moveToLayer } from '../../shared/scene/order';
import * as prefabs from '../../shared/scene/prefabs';
import * as presets from '../../shared/scene/presets';
import { removeTileset, updateGrid } from '../../shared/scene/tile-edits';

/** Past this many entities the next operation deletes some, or duplicating everything would double them without end. */
const CROWD = 150;

const entitiesOf = (scene) => [
  ...scene.lights,
  ...scene.hulls,
  ...scene.zones,
  ...scene.markers,
  ...scene.props,
  ...scene.layers.flatMap(({ sprites }) => sprites),
];

/** Returns a function that makes one operation and gives its name. */
export function monkey(editor, random) {
  const state = editor.getState;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const chance = (share) => random() < share;
  const some = (share) => entitiesOf(state().scene).flatMap(({ id }) => (chance(share) ? [id] : []));
  let clipboard = null;

  /** Often on a corner or a centre of something selected, where the handles are. */
  function somewhere() {
    const { scene, selection } = state();
    const near = pick(entitiesOf(scene).filter(({ id }) => selection.size === 0 || selection.has(id)));
    if (near && chance(0.5)) return near.points ? pick(near.points) : near.position;
    return [random() * 400 - 60, random() * 260 - 40];
  }

  function gesture() {
    const keys = { shift: chance(0.2), alt: chance(0.15), ctrl: chance(0.15), clicks: chance(0.1) ? 2 : 1 };
    let point = somewhere();
    for (const type of ['move', 'down']) editor.send({ type, point, ...keys });
    while (chance(0.6)) editor.send({ type: 'move', point: (point = somewhere()), ...keys });
    // A key may be pressed in the middle of a drag.
    if (chance(0.1)) command();
    editor.send({ type: 'up', point, ...keys });
    return `${state().tool} gesture`;
  }

  function command() {
    const chosen = pick(COMMANDS.filter(({ enabled }) => enabled(editor)));
    chosen.run(editor);
    return chosen.id;
  }

  function panel() {
    const { scene, selection: ids, imageSizes: sizes } = state();
    const lists = [scene.layers, scene.lights, scene.hulls, scene.prefabs, scene.presets, scene.tilesets];
    const [layer, light, hull, prefab, preset, tileset] = lists.map(pick);
    const sprite = pick(layer?.sprites ?? []);
    const group = pick(['lamps', 'Lamps é', 'sun']);
    const type = pick(['orthogonal', 'isometric', 'staggered', 'hexagonal']);
    const choices = {
      addLayer: (now) => edits.addLayer(now, createLayer({ plane: pick(['background', 'foreground']) })),
      removeLayer: layer && ((now) => edits.removeLayer(now, layer.id)),
      moveLayer: layer && ((now) => edits.moveLayer(now, layer.id, 0)),
      updateLayer: layer && ((now) => edits.updateLayer(now, layer.id, { locked: chance(0.2), visible: chance(0.8) })),
      moveToLayer: layer && ((now) => moveToLayer(now, ids, layer.id)),
      updateGrid: layer?.tiles && ((now) => updateGrid(now, layer.id, { type })),
      removeTileset: tileset && chance(0.2) && ((now) => removeTileset(now, tileset.id)),
      updateLight: light && ((now) => edits.updateLight(now, light.id, { cone: pick([0, 50]), length: pick([0, 30]) })),
      updateHull: hull && ((now) => edits.updateHull(now, hull.id, { door: pick(['open', undefined]) })),
      updateSprite: sprite && ((now) => edits.updateSprite(now, sprite.id, { rotation: random() * 360 }, sizes)),
      updateLighting: (now) => edits.updateLighting(now, { blur: pick([-1, 0, 4]), texelSize: pick([1, 2]) }),
      attach: sprite && ((now) => attach(now, ids, sprite.id)),
      detach: (now) => detach(now, ids),
      createPrefab: sprite && ((now) => prefabs.createPrefab(now, new Set([sprite.id]), sizes)),
      applyToPrefab: sprite?.prefab && ((now) => prefabs.applyToPrefab(now, sprite.id, sizes)),
      revertToPrefab: (now) => prefabs.revertToPrefab(now, ids, sizes),
      unlinkPrefab: (now) => prefabs.unlinkPrefab(now, ids),
      removePrefab: prefab && ((now) => prefabs.removePrefab(now, prefab.id)),
      createPreset: light && ((now) => presets.createPreset(now, light.id, 'Made')),
      applyPreset: (now) => presets.applyPreset(now, ids, pick(presets.availablePresets(now)).id),
      updatePreset: preset && ((now) => presets.updatePreset(now, preset.id, { radius: 1 + random() * 90 })),
      removePreset: preset && ((now) => presets.removePreset(now, preset.id)),
      joinGroup: (now) => joinGroup(now, ids, group),
      renameGroup: (now) => renameGroup(now, 'lamps', group),
      removeGroup: (now) => removeGroup(now, group),
    };
    const [name, change] = pick(Object.entries(choices).filter(([, possible]) => possible));
    editor.edit(change);
    return name;
  }

  function takeTool() {
    const { scene } = state();
    const tileset = pick(scene.tilesets)?.id;
    editor.set({
      activeLayerId: pick(scene.layers)?.id ?? null,
      prefabId: pick(scene.prefabs)?.id ?? null,
      lightPreset: pick([null, ...presets.availablePresets(scene).map(({ id }) => id)]),
      propStamp: { model: 'art/wedge.obj' },
      spriteImage: pick([...state().imageSizes.keys()]),
      tileStamp: tileset ? { columns: 1, rows: 1, tiles: [{ tileset, tile: 0, flips: 0 }] } : null,
      snapping: { grid: chance(0.3), vertex: chance(0.7), edge: chance(0.7) },
    });
    editor.setTool(chance(0.3) ? 'select' : pick(Object.keys(TOOLS)));
    return gesture();
  }

  const named = (name, run) => () => (run(), name);
  const weighted = [
    [6, gesture],
    [4, takeTool],
    [8, command],
    [4, panel],
    [3, named('select', () => editor.isBusy() || editor.select(some(pick([0.03, 0.1, 0.3]))))],
    [1, named('copy', () => (clipboard = (chance(0.7) ? copySelection : cutSelection)(editor) ?? clipboard))],
    [1, named('paste', () => clipboard && pasteText(editor, clipboard))],
    [2, named('undo', editor.undo)],
    [1, named('redo', editor.redo)],
  ].flatMap(([weight, operation]) => Array(weight).fill(operation));
  const thin = named('thin', () => editor.edit((scene) => edits.removeEntities(scene, new Set(some(0.7)))));
  return () => (entitiesOf(state().scene).length > CROWD ? thin() : pick(weighted)());
}
