// Where everything stands. A hull's inside gets no light, so props that cast shadows are drawn on the unlit
// foreground, tinted and flipped towards the light beside them.
import { SCENE_VERSION, sceneSchema, type Scene } from '../../shared/scene/schema';
import * as hud from './hud';
import * as masonry from './masonry';
import { AXIS, HEIGHT, ROTUNDA, WIDTH, corners, onCircle, toWorld, wallRings, type Spot } from './plan';
import * as props from './props';
import { Stage, type Look } from './stage';

export const ART = { ...masonry, ...props, ...hud };
type Name = keyof typeof ART;
type Crypt = Stage<Name>;

const WARM = '#f6c4a4';
const DIM = '#c49c8c';
const COLD = '#93a9e0';

function prop(stage: Crypt, name: Name, [x, y]: Spot, look: Look): void {
  const { width, height } = ART[name];
  // A pixel smaller than the art, so that the shadow starts under it.
  const [halfX, halfY] = [width / 2 - 1, height / 2 - 1];
  const isRound = name === 'pillar' || name === 'urn' || name === 'hero';
  const sprite = stage.sprite('props', name, [x, y], look);
  stage.solid(
    name,
    isRound ? onCircle([x, y], halfX, 12) : corners([x - halfX, y - halfY, x + halfX, y + halfY]),
    sprite,
  );
}

const towards = ([x, y]: Spot, [lightX, lightY]: Spot): Look => ({ flipX: lightX > x, flipY: lightY > y });

/** Returns the id of the glowing thing, for its light to be attached to. */
function glow(stage: Crypt, name: Name, spot: Spot, tint: string, opacity: number): string {
  stage.sprite('flames', 'halo', spot, { tint, opacity, filter: 'linear' });
  return stage.sprite('flames', name, spot);
}

function torch(stage: Crypt, [x, y]: Spot, radius: number): void {
  const sprite = glow(stage, 'torch', [x, y], '#ffb050', 0.6);
  stage.light('torch', [x, y + 3], radius, '#ff9440', 1.35, sprite);
}

function candles(stage: Crypt, spot: Spot, radius: number): void {
  const sprite = glow(stage, 'candles', spot, '#ffc070', 0.35);
  stage.light('candles', spot, radius, '#ffa858', 1.1, sprite);
}

function nave(stage: Crypt): void {
  const fires: [Spot, Spot] = [
    [236, AXIS],
    [334, AXIS],
  ];
  stage.sprite('floor', 'rug', [285, AXIS]);
  for (const [x, y] of fires) {
    stage.sprite('props', 'brazier', [x, y]);
    const sprite = glow(stage, 'flame', [x, y - 4], '#ffb050', 0.75);
    stage.light('brazier', [x, y], 190, '#ff9c4c', 1.15, sprite);
  }
  for (const x of [200, 257, 313, 370]) {
    for (const y of [AXIS - 44, AXIS + 44]) {
      prop(stage, 'pillar', [x, y], { tint: WARM, ...towards([x, y], fires[x < 285 ? 0 : 1]) });
    }
  }
  torch(stage, [200, 37], 96);
  torch(stage, [370, 37], 96);
  prop(stage, 'sarcophagus', [200, 80], { tint: WARM });
  prop(stage, 'sarcophagus', [370, 80], { tint: WARM, flipX: true });
  prop(stage, 'sarcophagus', [285, 76], { tint: '#c4a4e8' });
  const sprite = glow(stage, 'skull', [285, 42], '#c080ff', 0.8);
  stage.light('curse', [285, 44], 104, '#9468ff', 1.4, sprite);
  prop(stage, 'sarcophagus', [214, 292], { tint: DIM, flipX: true });
  prop(stage, 'sarcophagus', [356, 292], { tint: DIM });
  candles(stage, [285, 328], 84);
  for (const spot of [
    [266, 312],
    [304, 314],
    [404, 84],
    [394, 92],
  ] as const)
    prop(stage, 'urn', spot, { tint: WARM });
  for (const spot of [
    [404, 306],
    [388, 308],
    [405, 290],
  ] as const)
    prop(stage, 'crate', spot, { tint: '#8c7c8c' });
  stage.sprite('litter', 'skeleton', [322, 112], { flipX: true });
  stage.sprite('litter', 'skull', [244, 266]);
}

function rotunda(stage: Crypt): void {
  const centre: Spot = [ROTUNDA.x, AXIS];
  const sprite = glow(stage, 'crystal', [ROTUNDA.x, AXIS - 2], '#b0f4ff', 0.7);
  stage.light('crystal', centre, 190, '#50bcf5', 1.5, sprite);
  stage.light('crystalCore', centre, 44, '#b0f0ff', 0.5, sprite);
  for (const [x, y] of onCircle(centre, 52, 8, 0.5)) {
    const spot: Spot = [Math.round(x), Math.round(y)];
    prop(stage, 'pillar', spot, { tint: '#90c8f8', ...towards(spot, centre) });
  }
  stage.sprite('litter', 'skeleton', [598, 196]);
  stage.sprite('litter', 'skull', [526, 258]);
}

function moonlitCell(stage: Crypt): void {
  stage.light('moon', [52, 4], 250, '#88a8ff', 1.9);
  for (const x of [54, 62, 70, 78, 86]) prop(stage, 'bar', [x, 52], {});
  for (const spot of [
    [18, 26],
    [98, 14],
    [114, 30],
  ] as const)
    prop(stage, 'gravestone', spot, { tint: COLD });
  prop(stage, 'sarcophagus', [40, 110], { tint: '#6c78a8', flipX: true });
  prop(stage, 'urn', [126, 82], { tint: COLD });
  stage.sprite('litter', 'skeleton', [92, 112]);
}

function stairs(stage: Crypt): void {
  torch(stage, [84, 167], 100);
  prop(stage, 'hero', [112, AXIS], {});
}

function ossuary(stage: Crypt): void {
  for (const [spot, radius] of [
    [[80, 286], 104],
    [[32, 326], 44],
    [[126, 326], 36],
  ] as const) {
    const sprite = glow(stage, 'mushrooms', spot, '#80ffb0', 0.45);
    stage.light('mushrooms', spot, radius, '#58dca0', radius > 100 ? 1.35 : 0.7, sprite);
  }
  prop(stage, 'sarcophagus', [50, 280], { tint: '#80c4a8', flipX: true });
  for (const spot of [
    [102, 266],
    [98, 308],
    [70, 314],
  ] as const) {
    prop(stage, 'urn', spot, { tint: '#a0d8b0', ...towards(spot, [80, 286]) });
  }
  for (const spot of [
    [72, 249],
    [79, 251],
    [86, 248],
    [76, 257],
    [116, 296],
  ] as const)
    stage.sprite('litter', 'skull', spot);
}

function statusPanel(stage: Crypt): void {
  stage.sprite('hud', 'panel', [188, 12]);
  for (const x of [157, 168, 179]) stage.sprite('hud', 'heart', [x, 12]);
  stage.sprite('hud', 'lostHeart', [190, 12]);
  stage.sprite('hud', 'key', [215, 12]);
}

export function buildCrypt(): Scene {
  const stage: Crypt = new Stage(ART);
  stage.sprite('floor', 'floor', [WIDTH / 2, HEIGHT / 2]);
  stage.sprite('walls', 'wallTops', [WIDTH / 2, HEIGHT / 2]);
  for (const furnish of [nave, rotunda, moonlitCell, stairs, ossuary, statusPanel]) furnish(stage);
  const [points, ...holes] = wallRings();
  const { sprites } = stage;
  return sceneSchema.parse({
    version: SCENE_VERSION,
    size: toWorld([WIDTH, HEIGHT]),
    backgroundColor: '#15141c',
    lighting: { ambient: '#34365a', blur: 4 },
    lights: stage.lights,
    hulls: [{ id: 'wall-hull', name: 'Walls', points, holes }, ...stage.hulls],
    layers: [
      { id: 'floor', name: 'Floor', sprites: sprites.floor },
      { id: 'litter', name: 'Bones', sprites: sprites.litter },
      { id: 'walls', name: 'Wall tops', plane: 'foreground', sprites: sprites.walls },
      { id: 'props', name: 'Props', plane: 'foreground', sprites: sprites.props },
      { id: 'flames', name: 'Flames', plane: 'foreground', sprites: sprites.flames },
      { id: 'hud', name: 'HUD', plane: 'foreground', space: 'screen', sprites: sprites.hud },
    ],
  });
}
