// Gathers what each page of sunlight depends on. It works in metres, and gives each job in texels from its own corner.
import { boxAround, boxAt, boxNear, type Box } from '../../geometry/box';
import { type BoxIndex, indexBoxes } from '../../geometry/box-index';
import { toRadians } from '../../geometry/scalar';
import { gridBox, growGrid } from '../../lighting/grid';
import type { Scene } from '../../scene/schema';
import type { PageBook } from '../../world/book';
import type { Vec3 } from '../../world/mesh';
import type { Placement } from '../../world/placements';
import { castsSunShadow, prismOf } from '../../world/prisms';
import { scaleOf, sunAxes } from '../../world/projection';
import { treeLook } from '../../world/scatter';
import { treeDetail, treeMesh } from '../../world/tree';
import { paddedGrid, type PageRect } from '../pages';
import { type Beam, beamThrough, mayShade } from './beam';
import type { SunFrame } from './frame';
import { type GroundPatch, type Silhouette, SOFT_MARGIN, type SunJob } from './job';
import { silhouetteOf } from './silhouette';
import { addHills, groundUnder, pagesTowardsSun, strideFor, TREE_SIZE } from './terrain';
import type { BakedSun } from './times';

export interface SunWorld {
  /** Undefined with no terrain. */
  readonly book: PageBook | undefined;
  /** Of the props' models, by path. */
  readonly models: ReadonlyMap<string, Silhouette>;
}

interface Instance {
  readonly mesh: Silhouette;
  readonly foot: Vec3;
  readonly scale: number;
  /** Degrees. */
  readonly rotation: number;
}

/** A hull or a prop: its bounds on the map, and from bottom to top. */
interface Standing extends Box {
  readonly order: number;
  readonly low: number;
  readonly high: number;
  readonly walls: readonly number[];
  readonly top: readonly number[];
  readonly instance?: Instance;
}

/** All that stands, as one sun sees it. */
interface SunView extends Pick<SunJob, 'group' | 'color' | 'frame'> {
  readonly index: BoxIndex<Standing & Beam>;
}

const inOrder = <Item extends { readonly order: number }>(items: Item[]): Item[] =>
  items.sort((a, b) => a.order - b.order);

const around = ({ mesh, foot: [x, y], scale }: Instance): Box => boxNear([x, y], mesh.radius * scale);

function standingIn(scene: Scene, { book, models }: SunWorld): Standing[] {
  const { pixelsPerMetre } = scaleOf(scene);
  // The land answers without making a page, however far off a thing stands.
  const heightAt = book?.land.heightAt;
  const hulls = scene.hulls.filter(castsSunShadow).map((hull) => {
    const { walls, top } = prismOf(hull, pixelsPerMetre, heightAt);
    const points = [hull.points, ...hull.holes].flat();
    const box = boxAround(points.map(([x, y]) => [x / pixelsPerMetre, y / pixelsPerMetre]));
    return { ...box, ...heightsOf(walls, 2), walls, top };
  });
  const props = scene.props.flatMap(({ model, position, scale, rotation, lift }) => {
    const mesh = models.get(model);
    if (!mesh) return [];
    const [x, y] = position.map((at) => at / pixelsPerMetre);
    const z = Math.max(heightAt?.(x, y) ?? 0, scene.terrain?.waterLevel ?? 0) + lift;
    const instance: Instance = { mesh, foot: [x, y, z], scale, rotation };
    const [low, high] = [z + mesh.bottom * scale, z + mesh.height * scale];
    return { ...around(instance), low, high, walls: [], top: [], instance };
  });
  return [...hulls, ...props].map((thing, order) => ({ ...thing, order }));
}

/** The least and greatest of every third value. */
function heightsOf(values: ArrayLike<number>, first: number): { low: number; high: number } {
  let [low, high] = [Infinity, -Infinity];
  for (let i = first; i < values.length; i += 3) [low, high] = [Math.min(low, values[i]), Math.max(high, values[i])];
  return { low, high };
}

function treeGrower(seed: number, texelsPerMetre: number): (tree: Placement) => Instance {
  const detail = treeDetail(texelsPerMetre);
  const meshes = new Map<string, Silhouette>();
  return (tree) => {
    const { variant, scale, rotation } = treeLook(tree);
    const key = [tree.species, seed, variant, detail].join();
    const mesh = meshes.get(key) ?? silhouetteOf(key, treeMesh(tree.species, seed, variant, detail));
    meshes.set(key, mesh);
    return { mesh, foot: [...tree.position, tree.z], scale, rotation };
  };
}

/** Returns what gives the jobs of one place: one for each of the suns that shines. */
export function planSun(scene: Scene, suns: readonly BakedSun[], world: SunWorld): (rect: PageRect) => SunJob[] {
  return sunPlanner(scene, world)(suns);
}

/** `planSun` for a sun that moves: what does not depend on the sun is worked out once. */
export function sunPlanner(scene: Scene, world: SunWorld): (suns: readonly BakedSun[]) => (rect: PageRect) => SunJob[] {
  const { book } = world;
  const { pixelsPerMetre } = scaleOf(scene);
  const texelsPerMetre = pixelsPerMetre / scene.lighting.texelSize;
  const stride = strideFor(1 / texelsPerMetre);
  const grown = treeGrower(scene.terrain?.seed ?? 0, texelsPerMetre);
  const standing = standingIn(scene, world);
  const tops = indexBoxes(standing.filter(({ top }) => top.length > 0));
  const viewsOf = (suns: readonly BakedSun[]): SunView[] =>
    suns
      .filter(({ light }) => Math.max(...light.light) > 0 && (book || light.elevation > 0))
      .map(({ group, light }) => {
        const { across, up, along } = sunAxes(light);
        const frame: SunFrame = { u: across, v: up, w: [-along[0], -along[1], -along[2]] };
        const seen = standing.map((thing) => ({ ...thing, ...beamThrough(frame, thing, thing.low, thing.high) }));
        return { group, color: light.light, frame, index: indexBoxes(seen) };
      });

  function jobsAt(views: readonly SunView[], rect: PageRect): SunJob[] {
    const grid = paddedGrid(scene, rect);
    const { minX, minY, maxX, maxY } = gridBox(growGrid(grid, SOFT_MARGIN));
    const inMetres = (x: number, y: number) => [x / pixelsPerMetre, y / pixelsPerMetre] as const;
    const box = boxAt(inMetres(minX, minY), inMetres(maxX - minX, maxY - minY));
    const patch = book && groundUnder(book, box, stride);
    const roofs = inOrder(tops.search(box));
    const ground = patch ? heightsOf(patch.relief, 0) : { low: 0, high: 0 };
    const high = roofs.reduce((most, roof) => Math.max(most, roof.high), Math.max(ground.high, patch?.waterLevel ?? 0));
    const corner: Vec3 = [box.minX, box.minY, ground.low];
    const inTexels = (points: readonly number[]): Float64Array =>
      new Float64Array(points).map((value, i) => (value - corner[i % 3]) * texelsPerMetre);
    const receivers = {
      ground: patch && patchInTexels(patch, corner, texelsPerMetre),
      tops: inTexels(roofs.flatMap(({ top }) => top)),
    };

    return views.map(({ group, color, frame, index }) => {
      const receiver = beamThrough(frame, box, ground.low, high);
      const things = inOrder(index.search(receiver).filter((thing) => mayShade(thing, receiver)));
      const solids = things.flatMap(({ walls, top }) => walls.concat(top));
      const instances = things.flatMap(({ instance }) => instance ?? []);
      for (const page of book ? pagesTowardsSun(book, box, frame) : []) {
        addHills(solids, page, stride, frame, receiver);
        for (const tree of page.trees) {
          const shades = (crown: Box, height: number): boolean =>
            mayShade(beamThrough(frame, crown, tree.z - 1, tree.z + height), receiver);
          if (!shades(boxNear(tree.position, TREE_SIZE), TREE_SIZE)) continue;
          const instance = grown(tree);
          if (shades(around(instance), instance.mesh.height * instance.scale)) instances.push(instance);
        }
      }
      const byMesh = new Map<Silhouette, number[]>();
      for (const { mesh, foot, scale, rotation } of instances) {
        if (!byMesh.has(mesh)) byMesh.set(mesh, []);
        byMesh.get(mesh)?.push(...inTexels(foot), scale * texelsPerMetre, toRadians(rotation));
      }
      const meshes = Array.from(byMesh, ([mesh, values]) => ({ mesh, instances: new Float64Array(values) }));
      return { group, grid, frame, color, ...receivers, solids: inTexels(solids), meshes };
    });
  }

  return (suns) => {
    const views = viewsOf(suns);
    return (rect) => jobsAt(views, rect);
  };
}

function patchInTexels(patch: GroundPatch, [x, y, z]: Vec3, texelsPerMetre: number): GroundPatch {
  return {
    x: (patch.x - x) * texelsPerMetre,
    y: (patch.y - y) * texelsPerMetre,
    spacing: patch.spacing * texelsPerMetre,
    columns: patch.columns,
    relief: patch.relief.map((value, i) => (i % 3 === 0 ? (value - z) * texelsPerMetre : value)),
    waterLevel: (patch.waterLevel - z) * texelsPerMetre,
  };
}
