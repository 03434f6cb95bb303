import type { SourceMap } from '../../shared/formats/source-map';
import type { Box, Point } from '../../shared/geometry/box';
import type { Prop, Scene } from '../../shared/scene/schema';
import type { Heightmap } from '../../shared/world/heightmap';
import type { Mesh } from '../../shared/world/mesh';
import type { Camera } from './camera';
import { findOutline, ringsOf } from './outlines';
import type { Brush, BrushToolId } from './tools/brush';
import type { TileStamp, TileToolId } from './tools/tile-stamp';

export type ToolId =
  | 'select'
  | 'marker'
  | 'light'
  | 'rectangle'
  | 'ellipse'
  | 'pen'
  | 'wall'
  | 'zone'
  | 'probe'
  | 'sprite'
  | 'prefab'
  | 'prop'
  | BrushToolId
  | TileToolId;

/** A prop that has no place yet. */
export type PropStamp = Pick<Prop, 'model'> & Partial<Pick<Prop, 'scale' | 'lift' | 'footprint'>>;

/** The document, and what was selected in it, at one step of the history. */
export interface Snapshot {
  /** Resolved: it holds what its link derives from `source`, which saving strips. */
  readonly scene: Scene;
  /** The linked map as it was read, or null if there is none. */
  readonly source: SourceMap | null;
  readonly selection: ReadonlySet<string>;
}

/** A version of the document in the history, with the name of the edit between it and its neighbour nearer today. */
export interface Step extends Snapshot {
  readonly label: string;
  /** A version of the map that came after `source`. The step is rebased on it when it is reached. */
  readonly newerSource?: SourceMap;
}

/** Ring 0 is the hull's `points`, and ring n is its hole n - 1. */
export interface Vertex {
  readonly id: string;
  readonly ring: number;
  readonly index: number;
}

/** A handle of a light. `side` is 1 clockwise of its direction, and -1 on the other side. */
export type LightTarget =
  | { readonly part: 'radius' | 'power' | 'source' | 'aim'; readonly id: string }
  | { readonly part: 'cone' | 'rim' | 'end'; readonly id: string; readonly side: number };

/** What can be dragged to reshape the selection. */
type HandleTarget =
  | LightTarget
  | { readonly part: 'feather'; readonly id: string }
  | ({ readonly part: 'vertex' } & Vertex)
  /** The middle of an edge; `index` is the one that a vertex inserted there would have. */
  | ({ readonly part: 'midpoint' } & Vertex)
  /** A corner or side of the selection's frame: -1, 0 or 1 along each of its axes. */
  | { readonly part: 'scale'; readonly side: Point }
  | { readonly part: 'rotate' };

/** What the pointer would take if it were pressed. */
export type Target = HandleTarget | { readonly part: 'body' | 'door'; readonly id: string };

/** The rectangle that the scale and rotate handles sit on. It turns with a lone sprite. */
export interface Frame {
  readonly centre: Point;
  /** Half the width and height. */
  readonly half: Point;
  /** Radians, clockwise. */
  readonly angle: number;
}

export interface Handle {
  readonly at: Point;
  readonly target: HandleTarget;
  /** The frame that a scale or rotate handle belongs to. */
  readonly frame?: Frame;
}

/** What a tool shows over the scene that is not part of it, in world units. */
export type Sketch =
  | { readonly shape: 'marquee'; readonly box: Box }
  | { readonly shape: 'path'; readonly points: readonly Point[]; readonly next: Point; readonly closes: boolean }
  /** `ghost` gives the scene that a click would make, which is drawn in the scene's place. */
  | {
      readonly shape: 'stamp';
      readonly outlines: readonly (readonly Point[])[];
      readonly ghost?: (scene: Scene) => Scene;
    };

export interface EditorState extends Snapshot {
  /** The scene as it was last opened or saved. */
  readonly savedScene: Scene;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** Where the gesture in progress began. While it is set, `scene` is that gesture's uncommitted result. */
  readonly gestureStart: Snapshot | null;
  /** Why the latest edit was refused. Each refusal is a new object; a successful edit clears it. */
  readonly refusal: { readonly message: string } | null;
  readonly tool: ToolId;
  readonly sketch: Sketch | null;
  readonly hover: Target | null;
  /** The vertex last clicked; read it through `selectedVertex`, since an edit may remove it. */
  readonly vertex: Vertex | null;
  /** What the pointer has snapped to. */
  readonly snapMark: { readonly at: Point; readonly to: 'grid' | 'vertex' | 'edge' } | null;
  readonly camera: Camera;
  /** In CSS pixels; zero until a viewport is mounted. */
  readonly viewportSize: Point;
  readonly view: 'lit' | 'unlit' | 'light' | 'overexposure';
  readonly grid: { readonly visible: boolean; readonly size: number };
  readonly snapping: { readonly grid: boolean; readonly vertex: boolean; readonly edge: boolean };
  /** While it is set, only these lights shine. */
  readonly solo: ReadonlySet<string> | null;
  /** Whether a light that is not part of the scene follows the pointer. */
  readonly testLamp: boolean;
  readonly showGameCamera: boolean;
  /** Whether animations run. While they do not, an idle editor draws nothing. */
  readonly playing: boolean;
  /** The moment shown, in seconds. It advances while `playing`. */
  readonly time: number;
  /** Whether the canvas shows baked light. Null leaves it to the scene: baked if it has bounced or emitted light. */
  readonly showBaked: boolean | null;
  /** How the background bake stands with the scene and the view, while baked light is shown. */
  readonly bake: 'current' | 'stale' | Error;
  /** Where the pointer is, in world units; null when it is off the canvas. */
  readonly pointer: Point | null;
  /** Where the probe was last clicked. */
  readonly probed: Point | null;
  /** Whether all scrolling zooms, for a mouse that cannot be told from a trackpad. */
  readonly wheelZooms: boolean;
  /** The preset that the light tool places. */
  readonly lightPreset: string | null;
  /** The prefab that the prefab tool places. */
  readonly prefabId: string | null;
  /** The part of `spriteImage` that the sprite tool places; null for all of it. */
  readonly spriteSource: readonly [x: number, y: number, width: number, height: number] | null;
  /** What the tile tools paint. */
  readonly tileStamp: TileStamp | null;
  readonly brush: Brush;
  /** What the prop tool places. */
  readonly propStamp: PropStamp | null;
  /** The models that have loaded, by path. */
  readonly models: ReadonlyMap<string, Mesh>;
  /** The terrain's heightmap, once it has loaded. */
  readonly heightmap: Heightmap | null;
  readonly showOverlay: boolean;
  /** The layer that receives new sprites; read it through `activeLayer`, since undo may remove it. */
  readonly activeLayerId: string | null;
  /** The image that the sprite tool places, relative to the scene file. */
  readonly spriteImage: string | null;
  /** Pixel sizes of the images that have loaded, by path. */
  readonly imageSizes: ReadonlyMap<string, Point>;
}

export function isUnsaved(state: EditorState): boolean {
  return state.scene !== state.savedScene;
}

/** The chosen vertex and where it is, if it still exists and its hull or zone is the whole selection. */
export function selectedVertex({ scene, selection, vertex }: EditorState): (Vertex & { readonly at: Point }) | null {
  if (!vertex || selection.size !== 1 || !selection.has(vertex.id)) return null;
  const outline = findOutline(scene, vertex.id);
  const at = outline && ringsOf(outline)[vertex.ring]?.[vertex.index];
  return at ? { ...vertex, at } : null;
}

/** The chosen layer if it still exists, or else the topmost background layer. */
export function activeLayer({ scene, activeLayerId }: EditorState): Scene['layers'][number] | undefined {
  return (
    scene.layers.find((layer) => layer.id === activeLayerId) ??
    scene.layers.findLast((layer) => layer.plane === 'background')
  );
}
