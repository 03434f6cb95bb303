import type { Point } from '../../../shared/geometry/box';
import { distance } from '../../../shared/geometry/polygon';
import { mix } from '../../../shared/geometry/scalar';
import { EditError } from '../../../shared/scene/error';
import { withFields } from '../../../shared/scene/identity';
import type { Terrain } from '../../../shared/scene/schema';
import { eraseTrees, paintGround, plantTree, plantTrees, sculpt, type Dab } from '../../../shared/world/brushes';
import { createLand, type Land } from '../../../shared/world/land';
import type { EditorState } from '../state';
import type { EditorStore } from '../store';
import type { Brush, BrushToolId } from './brush';
import { IDLE, machine, type PointerInput, type Tool } from './tool';

/** What a stroke does, which its press decides. */
interface Action {
  readonly label: string;
  readonly dab: (land: Land, dab: Dab) => Terrain;
  /** It has one dab, at the press. */
  readonly once?: boolean;
}

type Choose = (brush: Brush, press: PointerInput, height: number) => Action;

/** `dabbed` is in metres, and `pointer` in world units. */
type Stroking = { name: 'stroking'; action: Action; dabbed: Point; pointer: Point };

/** The distance between dabs, as a share of the radius. */
const SPACING = 0.25;
/** A jump of the pointer is not filled in beyond this, which keeps each step of a drag quick. */
const MAX_DABS = 64;
/** A full-strength dab's rise, as a share of the radius, so that a stroke has one shape at any size. */
const RISE = 0.125;
const CIRCLE = 48;

const SCULPT_LABELS = { raise: 'Raise', lower: 'Lower', smooth: 'Smooth', flatten: 'Flatten' } as const;

const sculpting: Choose = ({ sculpting: chosen }, { shift, alt }, height) => {
  const opposite = chosen === 'raise' ? 'lower' : chosen === 'lower' ? 'raise' : chosen;
  const mode = alt ? 'smooth' : shift ? opposite : chosen;
  const byMetres = mode === 'raise' || mode === 'lower';
  return {
    label: `${SCULPT_LABELS[mode]} ground`,
    dab: (land, dab) =>
      sculpt(land, byMetres ? { ...dab, strength: dab.strength * dab.radius * RISE } : dab, { mode, height }),
  };
};

const painting: Choose = (brush, { shift }) => {
  const material = shift ? 'auto' : brush.material;
  return {
    label: material === 'auto' ? 'Remove paint' : `Paint ${material}`,
    dab: ({ terrain }, dab) => paintGround(terrain, dab, material),
  };
};

const planting: Choose = ({ planting: mode, species, spacing }, { shift }) => {
  if (shift || mode === 'erase') return { label: 'Erase trees', dab: ({ terrain }, dab) => eraseTrees(terrain, dab) };
  if (mode === 'many') return { label: 'Plant trees', dab: (land, dab) => plantTrees(land, dab, species, spacing) };
  return { label: 'Plant tree', once: true, dab: ({ terrain }, { centre }) => plantTree(terrain, species, centre) };
};

/** Where the dabs after one at `from` fall on the way to `to`. They do not depend on how often the pointer reports. */
function dabsAlong(from: Point, to: Point, step: number): Point[] {
  const length = distance(from, to);
  const stride = Math.max(step, length / MAX_DABS);
  return Array.from({ length: Math.floor(length / stride + 1e-9) }, (_, index): Point => {
    const share = ((index + 1) * stride) / length;
    return [mix(from[0], to[0], share), mix(from[1], to[1], share)];
  });
}

/** A stroke builds on its own last result, so a long one costs no more at each step than a short one. */
function dabAt(editor: EditorStore, { label, dab }: Action, centres: readonly Point[], terrain: Terrain): void {
  const { brush, heightmap } = editor.getState();
  const { radius, strength } = brush;
  const dabbed = (before: Terrain, centre: Point): Terrain =>
    dab(createLand(before, heightmap ?? undefined), { centre, radius, strength });
  editor.preview((scene) => withFields(scene, { terrain: centres.reduce(dabbed, terrain) }), undefined, label);
}

/** Rings the brush's reach around a point of the world. */
export function showBrush(editor: EditorStore, [x, y]: Point, erasing = false): void {
  const { scene, brush, tool } = editor.getState();
  if (!scene.terrain) return;
  const single = tool === 'trees' && brush.planting === 'one' && !erasing;
  const radius = (single ? 0.5 : brush.radius) * scene.terrain.pixelsPerMetre;
  const ring = Array.from({ length: CIRCLE }, (_, index): Point => {
    const angle = (2 * Math.PI * index) / CIRCLE;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
  editor.set({ sketch: { shape: 'stamp', outlines: [ring] } });
}

function refuse(): never {
  throw new EditError('This scene has no terrain. Add one under Outdoors, in the inspector.');
}

const stroking = (choose: Choose): Tool['start'] =>
  machine<Stroking>((state, event, editor) => {
    if (!('point' in event)) return state;
    const { scene, brush, heightmap } = editor.getState();
    const { terrain } = scene;
    if (!terrain) {
      if (event.type === 'down') editor.edit(refuse);
      return IDLE;
    }
    const pointer = event.point;
    const at: Point = [pointer[0] / terrain.pixelsPerMetre, pointer[1] / terrain.pixelsPerMetre];
    showBrush(editor, pointer, event.shift);
    if (state.name === 'idle') {
      if (event.type !== 'down') return state;
      const action = choose(brush, event, createLand(terrain, heightmap ?? undefined).heightAt(...at));
      dabAt(editor, action, [at], terrain);
      return { name: 'stroking', action, dabbed: at, pointer };
    }
    // A move that goes nowhere is the brush being held down, which keeps it working.
    const held = event.type === 'move' && distance(pointer, state.pointer) === 0;
    const centres = state.action.once ? [] : held ? [at] : dabsAlong(state.dabbed, at, brush.radius * SPACING);
    if (centres.length > 0) dabAt(editor, state.action, centres, terrain);
    if (event.type !== 'up') return { ...state, pointer, dabbed: centres.at(-1) ?? state.dabbed };
    editor.commit();
    return IDLE;
  });

export const BRUSH_TOOLS: Readonly<Record<BrushToolId, Tool>> = {
  sculpt: {
    id: 'sculpt',
    label: 'Sculpt terrain',
    key: 'H',
    hint: 'Drag to shape the ground. Shift swaps raising and lowering, and Alt smooths.',
    start: stroking(sculpting),
  },
  groundPaint: {
    id: 'groundPaint',
    label: 'Paint ground',
    key: 'Shift+N',
    hint: 'Drag to paint the chosen material. Shift takes paint off.',
    start: stroking(painting),
  },
  trees: {
    id: 'trees',
    label: 'Plant trees',
    key: 'N',
    hint: 'Click or drag to plant the chosen species. Shift erases trees, scattered ones too.',
    start: stroking(planting),
  },
};

export const isBrushTool = (id: EditorState['tool']): id is BrushToolId => id in BRUSH_TOOLS;
