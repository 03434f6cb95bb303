// A level with a small exhibit of each thing that Godot can show.
import { box, LEVEL } from './proof';

const rug = (id, position, more = {}) => ({ id, image: 'art/rug.png', position, filter: 'nearest', ...more });
const pair = (id, [x, y], more) => ({
  id,
  sprites: [rug(`${id} 1`, [x, y]), rug(`${id} 2`, [x + 9, y + 7], { opacity: 0.6, tint: '#c0ffe0' })],
  ...more,
});
const tiled = (id, grid, cells, more = {}) => ({
  id,
  tiles: { grid, tilesets: [{ tileset: 'stones', firstId: 1 }], chunks: [{ x: 0, y: 0, cells }] },
  ...more,
});
const frames = [
  { image: 'art/rug.png', source: [0, 0, 24, 12], duration: 300 },
  { image: 'art/stones.png', source: [4, 8, 12, 12], duration: 900 },
];
const cycle = [1, 2].map((tile) => ({ tile, duration: 400 }));
const live = (id, position, more) => ({ id, position, radius: 44, power: 0.7, mode: 'live', ...more });

export const TIME = 0.7;

export const AWKWARD = {
  id: 'a "b"\\',
  name: 'x/y: é 火 🔥"]\n[node name="z" type="Node"]',
  type: '$HOME %s',
  position: [1, 2],
  size: [3, 4],
  properties: { 'k"ey': ['ExtResource(1)', '\t\\n; #', null, true, -2.5, 4000000000, { '': {} }] },
};

/** The editor's picture has no parallax, so there `far` is moved by hand to where the game's camera puts it. */
export const gallery = (far) => ({
  origin: [0, 0],
  size: [320, 240],
  zones: [],
  lighting: { ambient: '#405060', blur: 0 },
  markers: [AWKWARD, { ...AWKWARD, id: 'twin' }],
  tilesets: [{ ...LEVEL.tilesets[0], animations: [{ tile: 3, frames: cycle }] }],
  lights: [
    { id: 'wash', position: [130, 40], radius: 200, color: '#ffe0c0', power: 0.7 },
    live('flame', [40, 190], { animation: { flicker: { amount: 0.8, speed: 4 } } }),
    live('mood', [110, 200], {
      animation: { pulse: { amount: 0.7, period: 2 }, ramp: { colors: ['#ff0000', '#2040ff'], period: 3 }, phase: 0.1 },
    }),
    live('spot', [160, 170], { radius: 70, direction: 60, cone: 70, falloff: 'linear' }),
    live('slide', [270, 60], { radius: 36, direction: 200, cookie: 'art/stones.png' }),
    live('masked', [265, 190], { radius: 50, mask: 2, power: 0.9 }),
  ],
  hulls: [
    { id: 'fence', points: box(46, 176, 14, 20).slice(0, 3), open: true },
    { id: 'pillar', points: box(118, 184, 18, 20), solid: true, inside: 'lit' },
    { id: 'plinth', points: box(84, 204, 18, 20).reverse(), solid: true, inside: 'lit' },
    { id: 'unseen', points: box(250, 175, 6, 30) },
    { id: 'seen', points: box(275, 180, 6, 26), mask: 2 },
  ],
  layers: [
    { id: 'band', sprites: [rug('strip', [5, 140], { repeat: 'x', source: [2, 1, 15, 10] })] },
    tiled('flat', { cellSize: [16, 16] }, ['1 2h 3v 4', '1d 2hd 3vd 4hvd'], { opacity: 0.8, tint: '#ffc0c0' }),
    tiled('tall', { cellSize: [10, 8], offset: [70, 12], order: 'left-up' }, ['1 2 3', '4 1h 2']),
    tiled('iso', { type: 'isometric', cellSize: [16, 8], offset: [130, 12] }, ['1 2 3', '4 1h 2', '3 3d 1']),
    tiled('stagger', { type: 'staggered', cellSize: [16, 8], offset: [176, 12], staggerAxis: 'x' }, [
      '1 2 3',
      '4 1v 2',
    ]),
    tiled('hex', { type: 'hexagonal', cellSize: [16, 16], offset: [4, 40], hexSide: 8 }, ['1 2d 3', '1h 2 3v']),
    pair('add', [10, 85], { blend: 'add', opacity: 0.4 }),
    pair('multiply', [50, 85], { blend: 'multiply' }),
    pair('screen', [90, 85], { blend: 'screen' }),
    pair('hidden', [130, 85], { visible: false }),
    { id: 'half', lightStrength: 0.4, sprites: [rug('half lit', [170, 85])] },
    { id: 'sorted', sortByY: true, sprites: [rug('near', [210, 96], { flipY: true }), rug('behind', [204, 90])] },
    {
      id: 'kinds',
      sprites: [
        rug('turned', [80, 52], { rotation: 33, scale: [1.5, 2], flipX: true }),
        rug('book', [130, 56], { frames, scale: [2, 2] }),
        rug('keyed', [190, 60], { colorKey: '#d0585a', scale: [2, 2] }),
        rug('glowing', [250, 110], { emissiveMap: 'art/stones.png', tint: '#808080' }),
        { id: 'smooth', image: 'art/stones.png', position: [280, 4], scale: [1.25, 0.75] },
      ],
    },
    pair('front', [10, 115], { plane: 'foreground', blend: 'screen' }),
    { id: 'far', parallax: [0.5, 0.75], parallaxOrigin: [40, 80], sprites: [rug('hill', far)] },
  ],
});

const normalMap = 'art/bumps.png';

/** Normal maps that are flipped and turned, under lights that are too. */
export const RELIEF = {
  origin: [0, 0],
  size: [160, 96],
  zones: [],
  hulls: [{ id: 'post', points: box(50, 20, 6, 6) }],
  lighting: { ambient: '#303030', blur: 0, maxLuminosity: 8 },
  tilesets: [{ ...LEVEL.tilesets[0], normalMap }],
  lights: [
    live('low', [31, 13], { radius: 90, power: 0.4, height: 0 }),
    live('spot', [150, 5], { radius: 140, power: 0.4, height: 30, direction: 130, cone: 120, castsShadows: false }),
    live('tube', [70, 90], { radius: 50, power: 0.4, direction: 300, length: 120, castsShadows: false }),
  ],
  layers: [
    tiled('flat', { cellSize: [16, 16] }, ['1 2h 3v 4hv', '1d 2hd 3vd 4hvd']),
    tiled('hex', { type: 'hexagonal', cellSize: [16, 16], offset: [80, 4], hexSide: 8 }, ['1 2d 3hd']),
    {
      id: 'props',
      sprites: [
        rug('mirrored', [4, 50], { normalMap, scale: [2, 3], flipX: true }),
        rug('turned', [60, 46], { normalMap, scale: [2, 3], rotation: 90, flipY: true }),
      ],
    },
    { id: 'half', lightStrength: 0.5, sprites: [rug('half lit', [110, 50], { normalMap, scale: [2, 2] })] },
  ],
};
