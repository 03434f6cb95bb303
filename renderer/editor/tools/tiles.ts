import { boxCorners, boxNear, type Box, type Point } from '../../../shared/geometry/box';
import { cellOfPoint, cellOutline, cellsBox, isStaggered } from '../../../shared/scene/grid';
import { fromLayer, toLayer } from '../shapes';
import type { EditorState } from '../state';
import type { EditorStore } from '../store';
import { showGhost } from './stamp';
import {
  cellsOf,
  flood,
  footprint,
  paintingRange,
  pick,
  rectangle,
  stroke,
  type BeginGesture,
  type Gesture,
} from './tile-gestures';
import type { TileToolId } from './tile-stamp';
import { eraserTarget, pickerTarget, tileTarget, type Pattern, type TileLayer } from './tile-target';
import { IDLE, machine, type Idle, type PointerInput, type Tool } from './tool';

type Dragging = { name: 'dragging'; layer: TileLayer; gesture: Gesture };

/** More cells of a staggered grid than this are outlined by their box. */
const MAX_OUTLINED_CELLS = 400;

function outlinesOf(state: EditorState, layer: TileLayer, range: Box): Point[][] {
  const { grid } = layer.tiles;
  const length = (range.maxX - range.minX + 1) * (range.maxY - range.minY + 1);
  let rings: Point[][];
  if (!isStaggered(grid)) rings = [boxCorners(range).map((cell, n) => cellOutline(grid, ...cell)[n] as Point)];
  else if (length > MAX_OUTLINED_CELLS) rings = [boxCorners(cellsBox(grid, range))];
  else rings = cellsOf(range).map((cell) => cellOutline(grid, ...cell));
  return rings.map((ring) => ring.map((point) => fromLayer(state, layer, point)));
}

function showCursor(editor: EditorStore, begin: BeginGesture, pattern: Pattern): void {
  const range = begin === stroke ? footprint(pattern.stamp, pattern.anchor) : boxNear(pattern.anchor);
  const outlines = outlinesOf(editor.getState(), pattern.layer, range);
  if (begin === pick || pattern.stamp === 'erase') return editor.set({ sketch: { shape: 'stamp', outlines } });
  showGhost(editor, outlines, paintingRange(pattern, range));
}

/** What a press begins. */
function gestureFor(tool: EditorState['tool'], shift: boolean): { begin: BeginGesture; erases: boolean } {
  if (tool === 'tileFill') return { begin: flood, erases: shift };
  if (tool === 'tilePicker') return { begin: pick, erases: false };
  return { begin: tool === 'tileRectangle' || shift ? rectangle : stroke, erases: tool === 'tileEraser' };
}

/** Begins a gesture on a press, and otherwise shows what a press would do. Alt picks, whatever the tool. */
function hover(editor: EditorStore, event: PointerInput): Dragging | Idle {
  const now = editor.getState();
  const { begin, erases } = gestureFor(event.alt ? 'tilePicker' : now.tool, event.shift);
  const layer = begin === pick ? pickerTarget(now, event.point) : (erases ? eraserTarget : tileTarget)(now);
  const point = toLayer(now, layer, event.point);
  const pattern: Pattern = {
    layer,
    stamp: erases ? 'erase' : now.tileStamp,
    anchor: cellOfPoint(layer.tiles.grid, point),
  };
  if (event.type !== 'down') {
    showCursor(editor, begin, pattern);
    return IDLE;
  }
  return { name: 'dragging', layer, gesture: begin(editor, pattern, point) };
}

// The tile tools share one machine, which reads the tool from the state. The picker can thus hand over to the brush.
const start = machine<Dragging>((before, event, editor) => {
  if (!('point' in event)) return before;
  const state = before.name === 'idle' ? hover(editor, event) : before;
  if (state.name === 'idle') return state;
  const { layer, gesture } = state;
  const now = editor.getState();
  editor.set({
    sketch: { shape: 'stamp', outlines: outlinesOf(now, layer, gesture.move(toLayer(now, layer, event.point))) },
  });
  if (event.type !== 'up') return state;
  gesture.end();
  const { past, tileStamp } = editor.getState();
  if (past !== now.past) editor.set({ activeLayerId: layer.id });
  if (tileStamp !== now.tileStamp && now.tool === 'tilePicker') editor.store.setState({ tool: 'tileBrush' });
  return IDLE;
});

const tool = (id: TileToolId, label: string, key: string, hint: string): Tool => ({ id, label, key, hint, start });

export const TILE_TOOLS: Readonly<Record<TileToolId, Tool>> = {
  tileBrush: tool(
    'tileBrush',
    'Tile brush',
    'D',
    'Drag to paint the chosen tiles. Shift-drag paints a rectangle, and Alt picks.',
  ),
  tileRectangle: tool(
    'tileRectangle',
    'Tile rectangle',
    'U',
    'Drag a rectangle to fill with the chosen tiles. Alt picks.',
  ),
  tileFill: tool('tileFill', 'Tile fill', 'K', 'Click to fill an area of like cells. Shift-click erases the area.'),
  tileEraser: tool('tileEraser', 'Tile eraser', 'C', 'Drag to erase tiles. Shift-drag erases a rectangle.'),
  tilePicker: tool('tilePicker', 'Tile picker', 'J', 'Click a tile, or drag across several, to paint with them.'),
};

export const isTileTool = (id: EditorState['tool']): boolean => id in TILE_TOOLS;
