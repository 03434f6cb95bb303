import type { ReactElement } from 'react';
import type { Tiles } from '../../../shared/scene/schema';
import { updateGrid, updateTileWalls } from '../../../shared/scene/tile-edits';
import { useSession } from '../context';
import { ChoiceField, SwitchField } from '../fields/choices';
import { NumberField, PairField } from '../fields/numbers';
import { createBinder } from './binding';
import { InsideFields } from './hulls';
import { Section } from './Section';

const GRIDS = [
  ['orthogonal', 'Orthogonal'],
  ['isometric', 'Isometric'],
  ['staggered', 'Staggered'],
  ['hexagonal', 'Hexagonal'],
] as const;
const ORDERS = [
  ['right-down', 'Right, then down'],
  ['right-up', 'Right, then up'],
  ['left-down', 'Left, then down'],
  ['left-up', 'Left, then up'],
] as const;
const AXES = [
  ['y', 'Rows'],
  ['x', 'Columns'],
] as const;
const INDICES = [
  ['odd', 'Odd'],
  ['even', 'Even'],
] as const;

/** The grid of one of the scene's own tile layers. */
export function TileSettings({ layerId, tiles }: { layerId: string; tiles: Tiles }): ReactElement {
  const { editor } = useSession();
  const { type } = tiles.grid;
  const bind = createBinder(editor, [tiles.grid], (scene, patch) => {
    const start = scene.layers.find(({ id }) => id === layerId)?.tiles?.grid;
    return start ? updateGrid(scene, layerId, patch(start)) : scene;
  });
  const walls = createBinder(editor, [tiles], (scene, patch) => {
    const start = scene.layers.find(({ id }) => id === layerId)?.tiles;
    return start ? updateTileWalls(scene, layerId, patch(start)) : scene;
  });
  // A hexagon with no sides would be a diamond, so the change would not show.
  const shape = bind.derived(
    (grid) => grid.type,
    (next, { hexSide, cellSize, staggerAxis }) => ({
      type: next,
      hexSide: hexSide || (next === 'hexagonal' ? Math.round(cellSize[staggerAxis === 'x' ? 0 : 1] / 2) : 0),
    }),
  );
  return (
    <Section title="Tile grid">
      <SwitchField label="All tiles solid" {...walls.key('solid')} />
      <InsideFields optional={walls.optional} />
      <ChoiceField label="Grid shape" choices={GRIDS} {...shape} />
      <PairField label="Cell size" axes={['W', 'H']} limits={[1, Infinity]} pair={bind.pair('cellSize')} />
      <PairField label="Offset" pair={bind.pair('offset')} />
      {type === 'orthogonal' && <ChoiceField label="Draw order" choices={ORDERS} {...bind.key('order')} />}
      {(type === 'staggered' || type === 'hexagonal') && (
        <>
          <ChoiceField label="Stagger" choices={AXES} {...bind.key('staggerAxis')} />
          <ChoiceField label="Shifted" choices={INDICES} {...bind.key('staggerIndex')} />
        </>
      )}
      {type === 'hexagonal' && <NumberField label="Side length" limits={[0, Infinity]} {...bind.key('hexSide')} />}
    </Section>
  );
}
