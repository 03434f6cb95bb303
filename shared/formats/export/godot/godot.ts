import type { Box, Point } from '../../../geometry/box';
import { indexBoxes } from '../../../geometry/box-index';
import { SUN_GROUP } from '../../../bake/manifest';
import { groupNames, groupState } from '../../../lighting/groups';
import { toRgb } from '../../../scene/color';
import type { Json, Marker, Scene } from '../../../scene/schema';
import { groupsAtOwnHour } from '../../../world/sun';
import type { Exporter, ExportFile, ExportInput } from '../exporter';
import { worldLosses } from '../world-losses';
import { ambientFloor, bakedLamps } from './baked';
import type { Stage } from './items';
import { planeNodes } from './layers';
import { capacityWarnings, groupWarnings, LIGHTS_PER_ITEM, sceneWarnings } from './limits';
import { hullNodes, liveLamps } from './live';
import { levelScript } from './script';
import { sheerWarnings } from './sheer';
import { sumWarnings } from './sums';
import { identity, SceneFile, type GodotNode } from './tscn';
import { color, vector, type Version } from './values';

const SCRIPT = 'godot/level.gd';

function markerNode(version: Version, marker: Marker): GodotNode {
  const { type, position, size } = marker;
  return {
    ...identity(marker, { type, ...(size && { size: [...size] }) }),
    type: version === 3 ? 'Position2D' : 'Marker2D',
    fields: { position: vector(position) },
  };
}

function groupStates(scene: Scene): Json {
  return Object.fromEntries(
    [...groupNames(scene), ...(scene.sun ? [SUN_GROUP] : [])].map((name) => {
      const { enabled, power, tint } = groupState(scene.groups, name);
      return [name, { power: enabled ? power : 0, tint: [...toRgb(tint)] }];
    }),
  );
}

const texelsOf = ({ content }: ExportFile): number =>
  typeof content === 'object' && 'bands' in content ? content.width * content.height : 0;

async function write(version: Version, given: ExportInput): ReturnType<Exporter['write']> {
  const scene = { ...given.scene, groups: groupsAtOwnHour(given.scene) };
  const input = { ...given, scene };
  const file = new SceneFile(version);
  const sizes = new Map<string, Point>();
  for (const { image } of scene.layers.flatMap((layer) => layer.sprites))
    if (!sizes.has(image)) sizes.set(image, await input.imageSize(image));

  const baked = bakedLamps(file, input);
  const live = liveLamps(file, input);
  const textures = [...baked.files, ...live.files];
  const lamps = indexBoxes([...baked.boxes, ...live.boxes]);
  const texels = textures.reduce((sum, texture) => sum + texelsOf(texture), 0);
  const warnings = [
    ...groupWarnings(input),
    ...(await sheerWarnings(input)),
    ...(version === 4 ? capacityWarnings(scene, lamps, texels) : []),
  ];
  const isCrowded = (box: Box): boolean => version === 4 && lamps.search(box).length > LIGHTS_PER_ITEM;
  const stage: Stage = { file, scene, sizes, isCrowded };

  const { origin, size, properties = {} } = scene;
  const text = file.serialise({
    name: input.name,
    type: 'Node2D',
    fields: { script: file.external('Script', SCRIPT) },
    data: { origin: [...origin], size: [...size], properties, groups: groupStates(scene) },
    children: [
      { name: 'Ambient', type: 'CanvasModulate', fields: { color: color(ambientFloor(scene)) } },
      ...planeNodes(stage, warnings),
      { name: 'Baked', type: 'Node2D', children: baked.nodes },
      { name: 'Lights', type: 'Node2D', children: live.nodes },
      { name: 'Hulls', type: 'Node2D', children: hullNodes(file, scene) },
      { name: 'Markers', type: 'Node2D', children: scene.markers.map((marker) => markerNode(version, marker)) },
    ],
  });
  const files = [...textures, { path: SCRIPT, content: levelScript(version) }, { path: 'level.tscn', content: text }];
  return { files, warnings };
}

const check: Exporter['check'] = (scene) => [...worldLosses(scene), ...sceneWarnings(scene), ...sumWarnings(scene)];

export const godot3: Exporter = { check, write: (input) => write(3, input) };
export const godot4: Exporter = { check, write: (input) => write(4, input) };
