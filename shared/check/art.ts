import { isDerived } from '../formats/link/ids';
import { boxNear, type Point } from '../geometry/box';
import type { ArtFault } from '../host/host';
import { pathsIn } from '../scene/images';
import type { Scene } from '../scene/schema';
import type { Problem } from './problem';

interface Use {
  readonly id: string;
  readonly position: Point;
}

/** One problem for each image at fault, placed where it is first used. Tilesets, presets and prefabs are at the origin. */
export function artProblems(scene: Scene, faults: readonly ArtFault[]): Problem[] {
  if (faults.length === 0) return [];
  const uses = new Map<string, Use[]>(faults.map(({ image }) => [image, []]));
  const note = (id: string, position: Point, parts: Parameters<typeof pathsIn>[0]): void => {
    for (const path of pathsIn(parts)) uses.get(path)?.push({ id, position });
  };
  for (const item of [...scene.layers.flatMap(({ sprites }) => sprites), ...scene.lights]) {
    note(item.id, item.position, [item]);
  }
  for (const item of [...scene.tilesets, ...scene.presets]) note(item.id, scene.origin, [item]);
  for (const { id, sprite, lights } of scene.prefabs) note(id, scene.origin, [sprite, ...lights]);
  for (const { id, fields = {} } of scene.link?.overrides ?? []) note(id, scene.origin, [fields]);
  return faults.flatMap((fault) => report(fault, uses.get(fault.image) ?? []));
}

function report({ image, reason, found }: ArtFault, uses: readonly Use[]): Problem[] {
  if (uses.length === 0) return [];
  const [{ position }] = uses;
  const ids = [...new Set(uses.map(({ id }) => id))];
  const inMap = ids.some(isDerived);
  const words = reason
    ? `cannot be read: ${reason}.${found ? ` There is one at "${found}".` : ''}`
    : `is "${found}" on disk. Letter case matters on Linux and on the web.`;
  return [
    {
      kind: reason ? 'missing-art' : 'art-case',
      severity: 'error',
      ids,
      position,
      box: boxNear(position, 16),
      message: `The image "${image}" ${words}${inMap ? ' The linked map names it.' : ''}`,
      fix: found && !inMap ? { label: reason ? 'Use that file' : 'Match the case', rename: [image, found] } : undefined,
    },
  ];
}
