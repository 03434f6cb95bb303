import { png } from '../host/project';

export const box = (x, y, width, height) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];
export const solid = (id, points, fields = {}) => ({ id, points, solid: true, ...fields });
export const wall = (id, ...points) => ({ id, points, open: true });
export const lamp = (id, x, y, fields = {}) => ({ id, position: [x, y], radius: 90, ...fields });

const HULLS = [
  wall('left', [20, 100], [100, 100]),
  wall('right', [102, 100], [190, 100]),
  wall('stem', [300, 20], [300, 97]),
  wall('slant', [230, 90], [390, 113]),
  wall('cell', [431.5, 30], [560, 30], [560, 150], [430, 150], [430, 31]),
  solid('west', box(620, 100, 80, 24)),
  solid('east', box(701, 100, 70, 24)),
  solid('upper', box(820, 40, 79, 16)),
  solid('lower', box(900, 57, 16, 90)),
  solid('pillar', box(70, 270, 50, 70)),
  solid('keep', box(230, 230, 150, 140), { holes: [box(260, 260, 90, 80)], inside: 'fade' }),
  wall('fence', [430, 300], [570, 300]),
  {
    id: 'dot',
    points: [
      [700, 300],
      [700, 300],
      [700, 300],
    ],
  },
  solid('flat', [
    [830, 270],
    [890, 300],
    [950, 330],
  ]),
  solid('pricked', box(40, 450, 90, 60), {
    holes: [
      [
        [60, 470],
        [70, 480],
        [80, 490],
      ],
    ],
  }),
  solid('crate', box(260, 460, 60, 40)),
  solid('crate-copy', box(260, 460, 60, 40)),
  solid('rock', [
    [450, 460],
    [540, 470],
    [500, 540],
  ]),
  solid('rock-reversed', [
    [540, 470],
    [450, 460],
    [500, 540],
  ]),
];

const LIGHTS = [
  lamp('a', 95, 60),
  lamp('b', 250, 60),
  lamp('c', 470, 70),
  lamp('d', 700.5, 70),
  lamp('in-pillar', 110, 300),
  lamp('in-keep', 240, 300),
  lamp('on-fence', 500, 300),
  lamp('sun', 700, 500, { power: 6 }),
  lamp('crowd-1', 890, 500, { power: 1.4 }),
  lamp('crowd-2', 900, 505, { power: 1.4 }),
  lamp('crowd-3', 905, 495, { power: 1.4 }),
  lamp('gobo', 700, 700, { cookie: 'ART/rug.png' }),
];

const SPRITES = [
  { id: 'fine', image: 'art/rug.png', position: [0, 640] },
  { id: 'lost', image: 'art/gone.png', position: [100, 700] },
  { id: 'moved', image: 'vase.png', position: [300, 700] },
  { id: 'shouted', image: 'art/Rug.PNG', position: [500, 700] },
];

/** Kind, an id that takes part, and roughly where. */
export const FAULTS = [
  ['gap', 'left', 101, 100],
  ['gap', 'stem', 300, 98],
  ['gap', 'cell', 431, 30],
  ['gap', 'east', 700, 100],
  ['gap', 'lower', 899, 56],
  ['buried-light', 'in-pillar', 110, 300],
  ['buried-light', 'in-keep', 240, 300],
  ['buried-light', 'on-fence', 500, 300],
  ['degenerate-hull', 'dot', 700, 300],
  ['degenerate-hull', 'flat', 830, 270],
  ['degenerate-hull', 'pricked', 60, 470],
  ['duplicate-hull', 'crate-copy', 260, 460],
  ['duplicate-hull', 'rock-reversed', 540, 470],
  ['blown-out', 'sun', 700, 500],
  ['blown-out', 'crowd-2', 898, 500],
  ['missing-art', 'lost', 100, 700],
  ['missing-art', 'moved', 300, 700],
  ['missing-art', 'floor-tiles', 0, 0],
  ['art-case', 'shouted', 500, 700],
  ['art-case', 'gobo', 700, 700],
];

export const PLANTED_FILES = {
  'art/rug.png': png(),
  'art/props/vase.png': png(),
  'art/tiles.png': 'not a picture',
  'planted.gloam.json': JSON.stringify({
    version: 1,
    size: [1000, 800],
    tilesets: [{ id: 'floor-tiles', image: 'art/tiles.png', tileSize: [16, 16], columns: 1, count: 1 }],
    hulls: HULLS,
    lights: LIGHTS,
    layers: [{ id: 'floor', sprites: SPRITES }],
  }),
};
