// The two planes of art, with room between them for the game's own sprites at Godot's default z_index of 0.
import { boxAround, boxAt, type Box } from '../../../geometry/box';
import { toRgb } from '../../../scene/color';
import { drawOrder } from '../../../scene/layer-view';
import type { Layer } from '../../../scene/schema';
import type { ExportWarning } from '../exporter';
import { hasParallax } from '../layer-art';
import { warnAbout } from '../warnings';
import { BLOCK, blocksOf, rectangle, type Stage } from './items';
import { crowdedAt } from './limits';
import { spriteNode } from './sprites';
import { tileNodes } from './tiles';
import { identity, type GodotNode } from './tscn';
import { color, points } from './values';

const PLANE_Z = 100;

/** Warns once, of the first item of an entity that meets too many lights. */
function crowdWatch(stage: Stage, warn: (rest: string) => void): (box: Box) => void {
  let hasWarned = false;
  return (box) => {
    if (hasWarned || !stage.isCrowded(box)) return;
    hasWarned = true;
    warn(crowdedAt(box));
  };
}

function layerNode(stage: Stage, layer: Layer, warnings: ExportWarning[]): GodotNode {
  const { tiles, parallax, parallaxOrigin, sortByY, space, visible } = layer;
  const children: GodotNode[] = [];
  if (tiles) {
    const onLit = crowdWatch(stage, (rest) => warnings.push(warnAbout('Layer', layer, rest)));
    children.push({ name: 'Tiles', type: 'Node2D', children: tileNodes(stage, layer, tiles, onLit) });
  }
  const sprites = drawOrder(layer, stage.sizes).map((sprite) => {
    const onLit = crowdWatch(stage, (rest) => warnings.push(warnAbout('Sprite', sprite, rest)));
    return spriteNode(stage, layer, sprite, onLit);
  });
  const sorting = stage.file.version === 3 ? { type: 'YSort' } : { fields: { y_sort_enabled: 'true' } };
  children.push({ name: 'Sprites', type: 'Node2D', ...(sortByY && sorting), children: sprites });
  const scrolls = space === 'world' && hasParallax(layer);
  return {
    ...identity(layer, scrolls ? { parallax: [...parallax], parallax_origin: [...parallaxOrigin] } : {}),
    type: 'Node2D',
    fields: { visible: visible ? undefined : 'false' },
    children,
  };
}

function groundNode(stage: Stage, warnings: ExportWarning[]): GodotNode {
  const { origin, size, backgroundColor } = stage.scene;
  const onLit = crowdWatch(stage, (rest) => warnings.push({ message: `The background colour ${rest}` }));
  const children = blocksOf(boxAt(origin, size), [BLOCK, BLOCK]).map((block) => {
    const corners = rectangle(block);
    onLit(boxAround(corners));
    const fields = { color: color(toRgb(backgroundColor)), polygon: points(stage.file.version, corners) };
    return { name: 'Block', type: 'Polygon2D', fields };
  });
  return { name: 'Color', type: 'Node2D', children };
}

export function planeNodes(stage: Stage, warnings: ExportWarning[]): GodotNode[] {
  const layersIn = (plane: Layer['plane'], space: Layer['space']): GodotNode[] =>
    stage.scene.layers
      .filter((layer) => layer.plane === plane && layer.space === space)
      .map((layer) => layerNode(stage, layer, warnings));
  const background = [groundNode(stage, warnings), ...layersIn('background', 'world')];
  return [
    { name: 'Background', type: 'Node2D', fields: { z_index: `${-PLANE_Z}` }, children: background },
    {
      name: 'Foreground',
      type: 'Node2D',
      fields: { z_index: `${PLANE_Z}` },
      children: layersIn('foreground', 'world'),
    },
    { name: 'Screen', type: 'CanvasLayer', children: layersIn('foreground', 'screen') },
  ];
}
