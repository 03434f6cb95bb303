// A small valid input of each format, with as many of its features as fit.
import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { sceneText } from '../host/project';
import * as ase from '../ldtk/aseprite-file';
import { entity, intGrid, layer, level, project, tile } from '../ldtk/project-file';
import { tileLayer, tmj, tmx } from '../tiled/files';

const text = (path) => readFileSync(path, 'utf8');

export const SCENES = [
  text('tests/scene/fixtures/version-1.gloam.json'),
  text('resources/samples/street/street.gloam.json'),
  text('resources/samples/crypt/crypt.gloam.json'),
  sceneText({
    sun: { direction: 40, time: 9, times: [{ name: 'dusk', time: 19 }] },
    props: [{ model: 'hut.obj', position: [4, 9], rotation: 20, scale: 2, lift: 1 }],
    terrain: {
      seed: 7,
      heightmap: { file: 'land.raw', samples: [3, 2], spacing: 2 },
      scatter: [{ species: 'pine', density: 30 }],
      edits: [{ x: -1, y: 2, heights: ['0*3 40'], trees: [{ species: 'oak', position: [-3, 40], seed: 2 }] }],
    },
  }),
];

export const PROJECT = JSON.stringify({
  version: 1,
  removedPresets: ['old'],
  presets: [{ id: 'torch', name: 'Torch', radius: 300, color: '#ff9440' }],
  prefabs: [
    { id: 'urn', sprite: { image: 'art/urn.png' }, lights: [{ position: [2, 3], radius: 9, preset: 'torch' }] },
  ],
});

const OBJECTS = `<group id="5" name="All" offsetx="2" parallaxx="0.5" opacity="0.8" tintcolor="#ff8000">
<objectgroup id="2" name="Collision">
<object id="1" x="1" y="2" width="5" height="3" rotation="20"/>
<object id="2" x="9" y="2" width="5" height="3"><ellipse/></object>
<object id="3" x="3" y="7"><polygon points="0,0 6,1 2,4"/></object>
<object id="4" gid="2" x="8" y="12" width="8" height="6"/>
<object id="6" template="lamp.tx" x="12" y="4"/>
</objectgroup>
<imagelayer id="3" name="Sky" repeatx="1"><image source="sky.png"/></imagelayer>
</group>`;

const TILED = {
  'map.tmx': tmx(`<tileset firstgid="1" source="cave.tsx"/>\n${tileLayer('1,2,0,2147483652,5,0')}\n${OBJECTS}`),
  'cave.tsx': `<tileset name="cave" tilewidth="8" tileheight="6" spacing="0" margin="0" tilecount="8" columns="4">
<tileoffset x="1" y="0"/>
<image source="cave.png" width="32" height="12"/>
<tile id="1"><objectgroup><object id="1" x="1" y="1" width="4" height="3"/></objectgroup></tile>
<tile id="3"><animation><frame tileid="3" duration="90"/><frame tileid="4" duration="40"/></animation></tile>
</tileset>`,
  'lamp.tx': `<template><object name="Torch" type="light"><properties>
<property name="radius" type="float" value="30"/>
<property name="color" type="color" value="#ffffcc88"/>
</properties><point/></object></template>`,
};

const TMJ = tmj({
  tilesets: [{ firstgid: 1, name: 'cave', image: 'cave.png', tilewidth: 8, tileheight: 6, margin: 0, spacing: 0 }],
  layers: [
    { id: 1, type: 'tilelayer', name: 'Walls', width: 3, height: 2, offsetx: 1, opacity: 1, data: [1, 0, 3, 4, 0, 6] },
    {
      id: 2,
      type: 'objectgroup',
      name: 'Lights',
      objects: [{ id: 1, type: 'light', x: 4, y: 5, properties: [{ name: 'radius', type: 'int', value: 20 }] }],
    },
  ],
});

const WORLD = {
  maps: [{ fileName: 'map.tmx', x: -24, y: 3 }],
  patterns: [{ regexp: 'm-(\\d+)-(\\d+)\\.tmj', multiplierX: 24, multiplierY: 12, offsetX: 0, offsetY: 1 }],
};

const LDTK = project([
  level('Cave', [
    layer('Things', 'Entities', { entityInstances: [entity('Light', [12, 9], { radius: 30, color: '#ffcc88' })] }),
    layer('Decor', 'Tiles', { gridTiles: [tile(1, 8, 0, { f: 1 }), tile(2, 8, 0), tile(4, 19, 9, { a: 0.5 })] }),
    intGrid('Walls', ['11..2', '1...2', '111.3'], { __pxTotalOffsetX: 2, __opacity: 1 }),
  ]),
]);

/** Folders, each with its map first. */
export const MAPS = {
  'Tiled XML': [
    TILED,
    ...['hexagonal-y', 'isometric-infinite', 'staggered-x'].map((name) => ({
      'map.tmx': text(`tests/tiled/fixtures/${name}.tmx`),
    })),
  ],
  'Tiled JSON': [
    { 'map.tmj': JSON.stringify(TMJ) },
    { 'all.world': JSON.stringify(WORLD), 'm-1-0.tmj': JSON.stringify(TMJ), ...TILED },
  ],
  LDtk: [{ 'cave.ldtk': JSON.stringify(LDTK) }],
};

const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 128],
];

export const ASEPRITES = [
  ase.aseprite(
    [3, 2],
    [ase.layer({ kind: 1 }), ase.layer({ depth: 1, blend: 1 }), ase.cel(1, [2, 1], [RED, BLUE], { x: 1 })],
  ),
  ase.aseprite([3, 2], [ase.palette([RED, BLUE]), ase.layer(), ase.cel(0, [2, 1], [1, 0], { raw: true })], {
    depth: 8,
  }),
  ase.aseprite([3, 2], [ase.tileset(1, [RED, BLUE]), ase.layer({ kind: 2 }), ase.tilemap(0, [1, 0, 1])]),
];

export const MODEL = {
  'hut.obj': `mtllib hut.mtl
v 0 0 0
v 2 0 0 1 0.5 0
v 2 1 0.5
v 0 3 1
vt 0 0
vt 1 0.5
vn 0 0 1
usemtl wall
s 1
f 1/1/1 2/2/1 3/1/1 4/2/1
usemtl roof
f -1 -2 -4
`,
  'hut.mtl': 'newmtl wall\nKd 0.5 0.4 0.3\nmap_Kd -s 1 1 1 wall.png\nnewmtl roof\nKe 1 0.5 0\n',
};

const HEIGHTS = Uint16Array.from({ length: 9 }, (_, at) => 7000 * at);

export const HEIGHTMAPS = {
  'land.png': encode({ width: 3, height: 3, channels: 1, depth: 16, data: HEIGHTS }),
  'land.raw': new Uint8Array(HEIGHTS.buffer),
};

export const MANIFEST = JSON.stringify({
  origin: [-8, 3],
  texelSize: 2,
  padding: 1,
  pages: [{ file: 'light-0-0.png', x: 0, y: 0, width: 9, height: 5, range: 2.5, group: 'sun' }],
});
