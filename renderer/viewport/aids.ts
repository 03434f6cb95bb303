import { boxCorners, boxAround, boxAt, type Point } from '../../shared/geometry/box';
import { cellOutline, cellsInBox } from '../../shared/scene/grid';
import { visibleBox } from '../../shared/scene/layer-view';
import type { Layer, TileGrid } from '../../shared/scene/schema';
import { toScreen, toWorld } from '../editor/camera';
import { fromLayer, toLayer } from '../editor/shapes';
import { activeLayer, type EditorState } from '../editor/state';
import { COLORS, paint, traceBox, traceVisible, type Ink } from './ink';

/** In CSS pixels. Zoomed out, the grid shows every second, fourth… line to keep them this far apart. */
const MIN_GRID_GAP = 12;
const MAX_CELLS = 20_000;
const MAJOR_EVERY = 8;
const GRID_COLORS = { minor: 'rgb(150 160 180 / 0.18)', major: 'rgb(150 160 180 / 0.4)' };
const FRAME_COLOR = '#ffd166';

export const LABEL_FONT = '12px "Inter Variable", Inter, system-ui, sans-serif';

/** World units between the grid lines that are drawn. */
export function gridStep(size: number, zoom: number): number {
  return size * 2 ** Math.max(0, Math.ceil(Math.log2(MIN_GRID_GAP / (size * zoom))));
}

/** The cells of a tile layer, unless they are too small to tell apart. */
function drawCells(ink: Ink, state: EditorState, layer: Layer, grid: TileGrid): void {
  if (Math.min(...grid.cellSize) * ink.camera.zoom < MIN_GRID_GAP) return;
  const range = cellsInBox(grid, boxAround(boxCorners(ink.view).map((corner) => toLayer(state, layer, corner))));
  if ((range.maxX - range.minX) * (range.maxY - range.minY) > MAX_CELLS) return;
  paint(ink, { stroke: GRID_COLORS.major, width: 1 / ink.context.getTransform().a }, () => {
    for (let y = range.minY; y <= range.maxY; y++) {
      for (let x = range.minX; x <= range.maxX; x++) {
        const outline = cellOutline(grid, x, y);
        // The neighbours draw the other half.
        const half = outline.slice(0, outline.length / 2 + 1);
        traceVisible(
          ink,
          half.map((corner) => fromLayer(state, layer, corner)),
          false,
        );
      }
    }
  });
}

/** While a tile tool is in hand, the grid is that of the layer which it paints on. */
export function drawGrid(ink: Ink, state: EditorState): void {
  const { grid, viewportSize, tool } = state;
  if (!grid.visible || !(grid.size > 0)) return;
  const layer = tool.startsWith('tile') ? activeLayer(state) : undefined;
  if (layer?.tiles) return drawCells(ink, state, layer, layer.tiles.grid);
  const { context, camera } = ink;
  const view = visibleBox(camera, viewportSize);
  const ratio = context.getTransform().a;
  // Lines one canvas pixel wide, on the middle of a pixel, stay sharp.
  const sharp = (at: number): number => (Math.floor(at * ratio) + 0.5) / ratio;
  const lines = (step: number) => (): void => {
    for (let column = Math.ceil(view.minX / step); column * step <= view.maxX; column++) {
      const x = sharp(toScreen(camera, [column * step, 0]).x);
      context.moveTo(x, 0);
      context.lineTo(x, viewportSize[1]);
    }
    for (let row = Math.ceil(view.minY / step); row * step <= view.maxY; row++) {
      const y = sharp(toScreen(camera, [0, row * step]).y);
      context.moveTo(0, y);
      context.lineTo(viewportSize[0], y);
    }
  };
  const step = gridStep(grid.size, camera.zoom);
  paint(ink, { stroke: GRID_COLORS.minor, width: 1 / ratio }, lines(step));
  paint(ink, { stroke: GRID_COLORS.major, width: 1 / ratio }, lines(step * MAJOR_EVERY));
}

/** Frames what the game would show with its camera on the middle of the view, and dims the rest. */
export function drawGameCamera(ink: Ink, { showGameCamera, scene, viewportSize }: EditorState): void {
  if (!showGameCamera) return;
  const { context, camera } = ink;
  const [width, height] = scene.gameCamera;
  const [x, y] = toWorld(camera, { x: viewportSize[0] / 2, y: viewportSize[1] / 2 });
  const corner: Point = [x - width / 2, y - height / 2];
  const frame = boxAt(corner, scene.gameCamera);
  context.beginPath();
  traceBox(ink, visibleBox(camera, viewportSize));
  traceBox(ink, frame);
  context.fillStyle = COLORS.outside;
  context.fill('evenodd');
  paint(ink, { stroke: FRAME_COLOR, rim: true }, () => traceBox(ink, frame));
  // The label stays in view when the frame is larger than it.
  const label = toScreen(camera, corner);
  context.font = LABEL_FONT;
  context.textAlign = 'left';
  context.textBaseline = 'bottom';
  context.fillStyle = FRAME_COLOR;
  context.fillText(`Game camera ${width} × ${height}`, Math.max(8, label.x), Math.max(22, label.y - 4));
}
