import { boxAround, boxAt, type Box, type Point } from '../../shared/geometry/box';
import { moveEntities, moveVertex, removeEntities } from '../../shared/scene/edits';
import { translate } from '../../shared/geometry/polygon';
import { findEntities } from '../../shared/scene/entities';
import { ARRANGE_COMMANDS } from './arrange';
import { fit, zoomTo } from './camera';
import type { Command } from './command';
import { duplication } from './duplication';
import type { Editor } from './editor';
import { HULL_COMMANDS } from './hull-commands';
import { idsWithin } from './picking';
import { PREFAB_COMMANDS } from './prefab-commands';
import { extremes } from './shapes';
import { selectedVertex } from './state';
import { TOOLS } from './tools/registry';
import { TILE_COMMANDS } from './tools/tile-commands';
import { removeVertex } from './vertices';
import { WORLD_COMMANDS } from './world-commands';

export type { Command };

const DUPLICATE_OFFSET: Point = [16, 16];
const LONG_NUDGE = 10;
const EVERYWHERE: Box = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };
const DIRECTIONS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;

const always = (): boolean => true;
const hasSelection = (editor: Editor): boolean => editor.getState().selection.size > 0;
const canEditSelection = (editor: Editor): boolean => hasSelection(editor) && !editor.isBusy();

function remove(editor: Editor): void {
  const vertex = selectedVertex(editor.getState());
  if (editor.isBusy()) editor.send({ type: 'back' });
  else if (vertex) removeVertex(editor, vertex);
  else editor.edit((scene) => removeEntities(scene, editor.getState().selection), []);
}

function duplicate(editor: Editor): void {
  const { scene, selection } = editor.getState();
  const copy = duplication(scene, selection);
  editor.edit(() => moveEntities(copy.scene(), copy.ids, DUPLICATE_OFFSET), copy.ids, 'Duplicate');
}

function nudge(editor: Editor, delta: Point): void {
  const state = editor.getState();
  const vertex = selectedVertex(state);
  editor.edit(
    (scene) =>
      vertex
        ? moveVertex(scene, vertex.id, vertex, translate(vertex.at, delta))
        : moveEntities(scene, state.selection, delta),
    undefined,
    'Nudge',
  );
}

/** Backs out one level at a time: the gesture, then the tool, then the vertex, then the selection. */
function escape(editor: Editor): void {
  if (editor.isBusy()) editor.interrupt();
  else if (editor.getState().tool !== 'select') editor.setTool('select');
  else if (selectedVertex(editor.getState())) editor.set({ vertex: null });
  else editor.select([]);
}

function zoom(editor: Editor, choose: (current: number) => number): void {
  const { camera, viewportSize } = editor.getState();
  editor.set({ camera: zoomTo(camera, choose(camera.zoom), { x: viewportSize[0] / 2, y: viewportSize[1] / 2 }) });
}

function fitScene(editor: Editor): void {
  const { scene, viewportSize } = editor.getState();
  editor.set({ camera: fit(boxAt(scene.origin, scene.size), viewportSize) });
}

function fitSelection(editor: Editor): void {
  const state = editor.getState();
  const points = findEntities(state.scene, state.selection).flatMap((entity) => extremes(state, entity));
  editor.set({ camera: fit(boxAround(points), state.viewportSize) });
}

const nudges = Object.entries(DIRECTIONS).flatMap(([name, [x, y]]) =>
  [1, LONG_NUDGE].map((length): Command => ({
    id: `edit.nudge${name}${length === 1 ? '' : 'Far'}`,
    label: `Nudge ${name.toLowerCase()} by ${length}`,
    keys: [`${length === 1 ? '' : 'Shift+'}Arrow${name}`],
    enabled: canEditSelection,
    run: (editor) => nudge(editor, [x * length, y * length]),
  })),
);

const tools = Object.values(TOOLS).map(({ id, label, key }): Command => ({
  id: `tool.${id}`,
  label,
  keys: [key],
  enabled: always,
  run: (editor) => editor.setTool(id),
}));

export const COMMANDS: readonly Command[] = [
  {
    id: 'edit.undo',
    label: 'Undo',
    keys: ['Mod+Z'],
    enabled: (editor) => editor.isBusy() || editor.getState().past.length > 0,
    run: (editor) => editor.undo(),
  },
  {
    id: 'edit.redo',
    label: 'Redo',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    enabled: (editor) => !editor.isBusy() && editor.getState().future.length > 0,
    run: (editor) => editor.redo(),
  },
  {
    id: 'edit.delete',
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    enabled: (editor) => hasSelection(editor) || editor.isBusy(),
    run: remove,
  },
  { id: 'edit.duplicate', label: 'Duplicate', keys: ['Mod+D'], enabled: canEditSelection, run: duplicate },
  {
    id: 'edit.selectAll',
    label: 'Select all',
    keys: ['Mod+A'],
    enabled: (editor) => !editor.isBusy(),
    run: (editor) => editor.select(idsWithin(editor.getState(), EVERYWHERE)),
  },
  ...nudges,
  ...ARRANGE_COMMANDS,
  ...HULL_COMMANDS,
  ...PREFAB_COMMANDS,
  ...tools,
  ...TILE_COMMANDS,
  ...WORLD_COMMANDS,
  {
    id: 'tool.finish',
    label: 'Finish',
    keys: ['Enter'],
    enabled: (editor) => editor.isBusy(),
    run: (editor) => editor.send({ type: 'finish' }),
  },
  { id: 'tool.cancel', label: 'Cancel', keys: ['Escape'], enabled: always, run: escape },
  { id: 'view.fit', label: 'Fit scene', keys: ['0', 'Mod+0'], enabled: always, run: fitScene },
  { id: 'view.fitSelection', label: 'Fit selection', keys: ['F'], enabled: hasSelection, run: fitSelection },
  { id: 'view.actualSize', label: 'Actual size', keys: ['1'], enabled: always, run: (editor) => zoom(editor, () => 1) },
  {
    id: 'view.zoomIn',
    label: 'Zoom in',
    keys: ['=', '+', 'Mod+=', 'Mod++'],
    enabled: always,
    run: (editor) => zoom(editor, (current) => current * Math.SQRT2),
  },
  {
    id: 'view.zoomOut',
    label: 'Zoom out',
    keys: ['-', 'Mod+-'],
    enabled: always,
    run: (editor) => zoom(editor, (current) => current / Math.SQRT2),
  },
  {
    id: 'view.toggleLighting',
    label: 'Lighting',
    keys: ['Shift+L'],
    enabled: always,
    run: (editor) => editor.set({ view: editor.getState().view === 'lit' ? 'unlit' : 'lit' }),
  },
  {
    id: 'view.toggleOverlay',
    label: 'Outlines and icons',
    keys: ['O'],
    enabled: always,
    run: (editor) => editor.set({ showOverlay: !editor.getState().showOverlay }),
  },
];
