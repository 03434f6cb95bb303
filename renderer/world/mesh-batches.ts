// Instanced drawing of trees, props and birds: one call for each part of each mesh in view.
import type { Buffer, DrawCommand, Elements, Regl, Texture2D } from 'regl';
import frag from '../../shaders/world-mesh.frag?raw';
import vert from '../../shaders/world-mesh.vert?raw';
import windGlsl from '../../shaders/world-mesh-wind.glsl?raw';
import type { Rgb } from '../../shared/scene/color';
import type { Mesh, MeshPart } from '../../shared/world/mesh';
import { VertexStream } from '../engine/gpu';
import { PLAIN, uploadArt, type MeshArt } from './mesh-textures';
import { windOf } from './mesh-wind';
import { propsOf, worldProgram } from './program';
import type { WorldView } from './view';

export interface Instance {
  /** Its foot, in metres. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly scale: number;
  /** Radians clockwise. */
  readonly heading: number;
  readonly bank: number;
  readonly flap: number;
  /** Metres above its foot. */
  readonly lift: number;
  readonly tint: Rgb;
}

/** Milliseconds of a frame that a pass may spend on making new things. */
const BUDGET_MS = 1.5;

/** The `hasTime` of a queue that starts now. */
export function frameBudget({ progressive }: WorldView): () => boolean {
  const end = performance.now() + BUDGET_MS;
  return () => !progressive || performance.now() < end;
}

const PER_POINT = { position: 'positions', normal: 'normals', uv: 'uvs', color: 'colors', flex: 'flex' } as const;
const PER_INSTANCE = { foot: 4, pose: 4, tint: 3 };
const PER_CALL = ['art', 'artSize', 'glow', 'wind', 'gustWaves'];

interface Batch {
  readonly buffers: readonly Buffer[];
  readonly attributes: Readonly<Record<string, unknown>>;
  readonly elements: Elements;
  readonly instances: VertexStream;
}

function createCommand(regl: Regl, defines: Readonly<Record<string, boolean>>): DrawCommand {
  return regl({
    ...worldProgram(windGlsl + vert, frag, defines),
    ...propsOf(regl, ['elements', 'offset', 'count', 'instances']),
    attributes: propsOf(regl, [...Object.keys(PER_POINT), ...Object.keys(PER_INSTANCE)]),
    uniforms: propsOf(regl, PER_CALL),
    depth: { enable: true },
  });
}

/** Owns the GPU's copies of one kind's meshes and textures. Instances are added, and then drawn and forgotten. */
export class MeshBatches {
  private readonly batches = new Map<Mesh, Batch>();
  private readonly textures = new Map<MeshArt, Texture2D>();
  private readonly commands: { draw?: DrawCommand; cast?: DrawCommand } = {};
  private readonly regl: Regl;
  private readonly kind: string;

  constructor(regl: Regl, kind: 'TREE' | 'PROP' | 'BIRD') {
    this.regl = regl;
    this.kind = kind;
  }

  /** Sends a mesh and its textures to the GPU ahead of its first draw, and returns it. */
  warm(mesh: Mesh, { images }: WorldView): Mesh {
    this.batchOf(mesh);
    for (const part of mesh.parts) this.textureOf(artOf(part, images));
    return mesh;
  }

  add(mesh: Mesh, { x, y, z, scale, heading, bank, flap, lift, tint }: Instance, { origin }: WorldView): void {
    const { instances } = this.batchOf(mesh);
    const data = instances.reserve(1);
    let at = instances.length;
    data[at++] = x - origin[0];
    data[at++] = y - origin[1];
    data[at++] = z;
    data[at++] = scale;
    data[at++] = heading;
    data[at++] = bank;
    data[at++] = flap;
    data[at++] = lift;
    data[at++] = tint[0];
    data[at++] = tint[1];
    data[at++] = tint[2];
    instances.length = at;
  }

  flush(view: WorldView, purpose: 'draw' | 'cast'): void {
    const wind = windOf(view.scene.terrain);
    for (const [mesh, batch] of this.batches) {
      if (batch.instances.length === 0) continue;
      const command = (this.commands[purpose] ??= createCommand(this.regl, {
        [this.kind]: true,
        CAST: purpose === 'cast',
      }));
      const shared = { ...wind, ...batch.attributes, elements: batch.elements, instances: batch.instances.upload() };
      for (const part of mesh.parts) {
        const art = this.textureOf(artOf(part, view.images));
        const { start: offset, glow = [0, 0, 0] } = part;
        const count = purpose === 'cast' ? (part.casting ?? part.count) : part.count;
        command({ ...shared, offset, count, art, artSize: [art.width, art.height], glow });
      }
    }
  }

  /** Frees all but these meshes and what they show. */
  keep(meshes: Iterable<Mesh>, { images }: WorldView): void {
    const kept = new Set(meshes);
    const shown = new Set([...kept].flatMap(({ parts }) => parts.map((part) => artOf(part, images))));
    for (const [mesh, { buffers, elements }] of this.batches) {
      if (kept.has(mesh)) continue;
      for (const resource of [...buffers, elements]) resource.destroy();
      this.batches.delete(mesh);
    }
    for (const [art, texture] of this.textures) {
      if (shown.has(art)) continue;
      texture.destroy();
      this.textures.delete(art);
    }
  }

  private batchOf(mesh: Mesh): Batch {
    const known = this.batches.get(mesh);
    if (known) return known;
    const instances = new VertexStream(this.regl, PER_INSTANCE);
    const own = Object.entries(PER_POINT).map(([name, field]) => [name, this.regl.buffer(mesh[field])] as const);
    const instanced = Object.entries(instances.attributes).map(([name, at]) => [name, { ...at, divisor: 1 }] as const);
    const batch = {
      buffers: [...own.map(([, buffer]) => buffer), instances.attributes.foot.buffer],
      attributes: Object.fromEntries<unknown>([...own, ...instanced]),
      elements: this.regl.elements({ data: mesh.indices, primitive: 'triangles' }),
      instances,
    };
    this.batches.set(mesh, batch);
    return batch;
  }

  private textureOf(art: MeshArt): Texture2D {
    const texture = this.textures.get(art) ?? uploadArt(this.regl, art);
    this.textures.set(art, texture);
    return texture;
  }
}

/** A surface whose image is missing is plain. */
function artOf({ texture }: MeshPart, images: WorldView['images']): MeshArt {
  return (typeof texture === 'string' ? images.get(texture) : texture) ?? PLAIN;
}
