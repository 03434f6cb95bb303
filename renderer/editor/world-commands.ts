import { clamp } from '../../shared/geometry/scalar';
import type { Scene } from '../../shared/scene/schema';
import { removeSun, removeTerrain, setSun, setTerrain } from '../../shared/scene/world-edits';
import { MAX_BRUSH_RADIUS } from '../../shared/world/brushes';
import type { Command } from './command';
import type { Editor } from './editor';
import type { Edit } from './store';
import { MIN_BRUSH_RADIUS } from './tools/brush';
import { isBrushTool, showBrush } from './tools/terrain';

/** The hour that a new sun starts at. Its shadows are long enough to show the shape of the land. */
export const FIRST_HOUR = 10;
const RESIZE = 1.25;

const withSun = (scene: Scene): Scene => (scene.sun ? scene : setSun(scene, { time: FIRST_HOUR }));

/** Terrain comes with a sun, since it would be dark without one. */
export const withLandscape = (scene: Scene): Scene => withSun(setTerrain(scene, { seed: 7 }));

function command(id: string, label: string, applies: (scene: Scene) => boolean, edit: Edit): Command {
  return {
    id: `world.${id}`,
    label,
    keys: [],
    enabled: (editor) => applies(editor.getState().scene),
    run: (editor) => void editor.edit(edit, undefined, label),
  };
}

function resize(editor: Editor, factor: number): void {
  const { brush, pointer } = editor.getState();
  const radius = clamp(Math.round(brush.radius * factor * 10) / 10, MIN_BRUSH_RADIUS, MAX_BRUSH_RADIUS);
  editor.set({ brush: { ...brush, radius } });
  if (pointer) showBrush(editor, pointer);
}

const resizing = (id: string, label: string, key: string, factor: number): Command => ({
  id: `world.brush.${id}`,
  label,
  keys: [key],
  enabled: (editor) => isBrushTool(editor.getState().tool),
  run: (editor) => resize(editor, factor),
});

export const WORLD_COMMANDS: readonly Command[] = [
  command('addTerrain', 'Add terrain', ({ terrain }) => !terrain, withLandscape),
  command('addSun', 'Add sun', ({ sun }) => !sun, withSun),
  command('removeTerrain', 'Remove terrain', ({ terrain }) => terrain !== undefined, removeTerrain),
  command('removeSun', 'Remove sun', ({ sun }) => sun !== undefined, removeSun),
  resizing('smaller', 'Smaller brush', ',', 1 / RESIZE),
  resizing('larger', 'Larger brush', '.', RESIZE),
];
