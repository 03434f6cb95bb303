// Where a scene's own layers lie among the map's. As little as possible is saved, so that the map can still reorder.
import type { Layer } from '../../scene/schema';

/** Undefined for the usual order: the map's layers as it has them, then the scene's own. */
export function savedOrder(layers: readonly Layer[], derived: readonly Layer[]): string[] | undefined {
  const ranks = new Map(derived.map(({ id }, rank) => [id, rank]));
  const ids = layers.map(({ id }) => id);
  const order = ids.flatMap((id) => ranks.get(id) ?? []);
  if (order.some((rank, index) => rank < order[index - 1])) return ids;
  const below = ids.slice(0, ids.findLastIndex((id) => ranks.has(id)) + 1);
  const listed = below.filter((id, index) => !ranks.has(id) || (index > 0 && !ranks.has(below[index - 1])));
  return listed.length > 0 ? listed : undefined;
}

/** The listed layers of the map trade places to match `order`; an own layer goes under the next of them in it. */
export function inOrder(derived: readonly Layer[], own: readonly Layer[], order: readonly string[] = []): Layer[] {
  const unplaced = new Map(own.map((layer) => [layer.id, layer]));
  const fromMap = new Map(derived.map((layer) => [layer.id, layer]));
  const runs: Layer[][] = [];
  let run: Layer[] = [];
  for (const id of new Set(order)) {
    const layer = fromMap.get(id) ?? unplaced.get(id);
    if (layer) run.push(layer);
    if (!fromMap.has(id)) continue;
    for (const placed of run) unplaced.delete(placed.id);
    runs.push(run);
    run = [];
  }
  const listed = new Set(order);
  return [...derived.flatMap((layer) => (listed.has(layer.id) ? (runs.shift() ?? []) : layer)), ...unplaced.values()];
}
