// Where everything in the crypt stands, and how it is lit.
import { SCENE_VERSION, sceneSchema, type Scene } from '../../../shared/scene/schema';
import { halo } from '../pixels';
import { corners, HEIGHT, MIDDLE, onCircle, toWorld, WIDTH, type Spot } from '../space';
import { artPath, Stage, type Matter, type Shine } from '../stage';
import * as fittings from './fittings';
import * as hud from './hud';
import * as masonry from './masonry';
import { AXIS, ROTUNDA, wallRings } from './plan';
import * as props from './props';

export const CRYPT_ART = { ...masonry, ...props, ...fittings, ...hud, halo };
type Name = keyof typeof CRYPT_ART;
type Crypt = Stage<Name, 'floor' | 'bones' | 'wallTops' | 'props' | 'doors' | 'hero' | 'flames' | 'hud'>;

const SPAWN: Spot = [116, AXIS];
const FIRE: Shine = { group: 'fire', animation: { flicker: { amount: 0.25, speed: 7 } } };

function prop(stage: Crypt, name: Name, [x, y]: Spot, matter: Matter = {}): void {
  const { width, height } = CRYPT_ART[name];
  // A pixel smaller than the art, so that the shadow starts under it.
  const [halfX, halfY] = [width / 2 - 1, height / 2 - 1];
  const isRound = name === 'pillar' || name === 'urn';
  const outline = isRound
    ? onCircle([x, y], halfX, name === 'urn' ? 8 : 12)
    : corners([x - halfX, y - halfY, x + halfX, y + halfY]);
  stage.solid(name, outline, { inside: 'lit', attachedTo: stage.sprite('props', name, [x, y]), ...matter });
}

/** The hull is attached to the sprite, which a game hides while the door is open. Both ends reach into the wall. */
function door(stage: Crypt, name: string, [x, y]: Spot): void {
  const attachedTo = stage.sprite('doors', 'door', [x, y]);
  stage.solid(name, corners([x - 5, y - 24, x + 5, y + 24]), {
    door: 'closed',
    inside: 'lit',
    color: '#a06838',
    attachedTo,
  });
}

/** Returns the field that attaches a light to the glowing thing. */
function glow(stage: Crypt, name: Name, spot: Spot, tint: string, opacity: number): Shine {
  stage.sprite('flames', 'halo', spot, { tint, opacity, filter: 'linear' });
  return { attachedTo: stage.sprite('flames', name, spot) };
}

function torch(stage: Crypt, [x, y]: Spot, radius: number): void {
  const source = glow(stage, 'torch', [x, y], '#ffb050', 0.6);
  stage.light('torch', [x, y + 3], radius, '#ff9440', 1.45, { ...source, ...FIRE, sourceRadius: 6 });
}

function candles(stage: Crypt, spot: Spot, radius: number): void {
  const source = glow(stage, 'candles', spot, '#ffc070', 0.35);
  stage.light('candles', spot, radius, '#ffa858', 1.1, { ...source, ...FIRE, sourceRadius: 5, height: 24 });
}

function nave(stage: Crypt): void {
  stage.sprite('floor', 'rug', [285, AXIS]);
  for (const x of [229, 341]) {
    stage.sprite('props', 'brazier', [x, AXIS]);
    const source = glow(stage, 'flame', [x, AXIS - 4], '#ffb050', 0.75);
    stage.light('brazier', [x, AXIS], 178, '#ff9040', 1.25, { ...source, ...FIRE, sourceRadius: 9, height: 56 });
    // Flickering light is live and does not bounce, so each fire has a steady part.
    stage.light('embers', [x, AXIS], 96, '#ff6428', 0.3, { ...source, group: 'fire', mode: 'baked', sourceRadius: 11 });
  }
  for (const x of [200, 257, 313, 370]) for (const y of [AXIS - 44, AXIS + 44]) prop(stage, 'pillar', [x, y]);
  for (const [x, y] of [
    [404, 84],
    [394, 92],
    [166, 306],
    [177, 310],
  ] as const)
    prop(stage, 'urn', [x, y]);
  for (const [x, y] of [
    [404, 306],
    [388, 308],
    [405, 290],
  ] as const)
    prop(stage, 'crate', [x, y]);
  stage.sprite('bones', 'skeleton', [326, 112], { flipX: true });
  stage.sprite('bones', 'skull', [236, 270]);
}

function tombs(stage: Crypt): void {
  for (const x of [200, 370]) torch(stage, [x, 37], 96);
  for (const x of [200, 370]) prop(stage, 'sarcophagus', [x, 82]);
  prop(stage, 'sarcophagus', [285, 82], { emission: '#8040ff', emissionPower: 1.2 });
  stage.light('curse', [285, 44], 104, '#9468ff', 1.7, {
    ...glow(stage, 'skull', [285, 42], '#c080ff', 0.8),
    sourceRadius: 9,
    animation: { ramp: { colors: ['#9468ff', '#e050d0', '#6060ff'], period: 7 } },
  });
  stage.light('gloom', [285, 116], 52, '#ffb070', 0.55, { negative: true, castsShadows: false, group: 'fire' });
}

function shrine(stage: Crypt): void {
  for (const x of [212, 358]) prop(stage, 'sarcophagus', [x, 292]);
  candles(stage, [285, 331], 48);
  candles(stage, [184, 288], 56);
  candles(stage, [386, 284], 56);
  const cookie = artPath('roseWindow');
  stage.light('roseWindow', [285, 282], 36, '#ffffff', 1.35, {
    cookie,
    falloff: 'flat',
    castsShadows: false,
    height: 200,
    group: 'moon',
  });
}

function rotunda(stage: Crypt): void {
  const centre: Spot = [ROTUNDA.x, AXIS];
  const source = { ...glow(stage, 'crystal', [ROTUNDA.x, AXIS - 2], '#b0f4ff', 0.7), group: 'crystal' };
  const animation = { pulse: { amount: 0.3, period: 4 } };
  stage.light('crystal', centre, 176, '#50bcf5', 1.45, { ...source, animation, sourceRadius: 13, height: 64 });
  stage.light('crystalCore', centre, 110, '#90e0ff', 0.35, { ...source, sourceRadius: 13 });
  for (const [x, y] of onCircle(centre, 52, 8, 0.5)) prop(stage, 'pillar', [Math.round(x), Math.round(y)]);
  stage.sprite('bones', 'skeleton', [598, 196]);
  stage.sprite('bones', 'skull', [526, 258]);
  stage.zone('rotunda', onCircle(centre, 122, 12), '#262e60', 30);
}

function moonlitCell(stage: Crypt): void {
  stage.light('moon', [56, 2], 250, '#a8bcff', 1.75, { sourceRadius: 3, height: 110, group: 'moon', mode: 'baked' });
  ['#5080ff', '#ff5878', '#ffd860', '#60f0c0', '#c070ff', '#60b0ff'].forEach((color, i) => {
    const x = 50 + i * 8;
    const attachedTo = stage.sprite('flames', 'pane', [x, 52], { tint: color });
    stage.solid('stainedGlass', corners([x - 4, 51, x + 4, 53]), { transmission: color, attachedTo });
    if (i > 0) prop(stage, 'bar', [x - 4, 56]);
  });
  for (const [x, y] of [
    [18, 26],
    [98, 14],
    [114, 30],
  ] as const)
    prop(stage, 'gravestone', [x, y]);
  prop(stage, 'sarcophagus', [36, 114]);
  prop(stage, 'urn', [126, 82]);
  stage.sprite('bones', 'skeleton', [92, 122]);
  candles(stage, [124, 132], 40);
  door(stage, 'cellDoor', [146, 113]);
}

function stairs(stage: Crypt): void {
  torch(stage, [52, 167], 80);
  const attachedTo = stage.sprite('hero', 'hero', [SPAWN[0], SPAWN[1] - 6], { lightAtFoot: true });
  const animation = { flicker: { amount: 0.1, speed: 5 } };
  stage.light('lantern', [SPAWN[0], AXIS - 4], 72, '#ffe0b0', 0.85, { attachedTo, animation, sourceRadius: 4 });
}

function ossuary(stage: Crypt): void {
  for (const [spot, radius, power] of [
    [[80, 286], 100, 1.4],
    [[32, 326], 44, 0.8],
    [[126, 326], 36, 0.8],
  ] as const) {
    const source = glow(stage, 'mushrooms', spot, '#80ffb0', 0.45);
    stage.light('mushrooms', spot, radius, '#58dca0', power, { ...source, sourceRadius: 8, height: 32 });
  }
  prop(stage, 'sarcophagus', [48, 280]);
  for (const [x, y] of [
    [102, 266],
    [98, 308],
    [70, 314],
  ] as const)
    prop(stage, 'urn', [x, y]);
  for (const [x, y] of [
    [72, 249],
    [79, 251],
    [86, 248],
    [76, 257],
    [116, 296],
  ] as const)
    stage.sprite('bones', 'skull', [x, y]);
  door(stage, 'ossuaryDoor', [146, 272]);
  stage.zone('damp', corners([6, 214, 152, 352]), '#203c44', 20);
}

function statusPanel(stage: Crypt): void {
  stage.sprite('hud', 'panel', [188, 12]);
  for (const x of [157, 168, 179]) stage.sprite('hud', 'heart', [x, 12]);
  stage.sprite('hud', 'lostHeart', [190, 12]);
  stage.sprite('hud', 'key', [215, 12]);
}

export function buildCrypt(): Scene {
  const stage: Crypt = new Stage(CRYPT_ART);
  stage.sprite('floor', 'floor', MIDDLE);
  stage.sprite('wallTops', 'wallTops', MIDDLE);
  const rock = corners([-32, -42, WIDTH + 12, HEIGHT + 12]);
  stage.solid('walls', rock, { holes: wallRings(), inside: 'fade', depth: 56, color: '#a09890' });
  for (const furnish of [nave, tombs, shrine, rotunda, moonlitCell, stairs, ossuary, statusPanel]) furnish(stage);
  return sceneSchema.parse({
    version: SCENE_VERSION,
    size: toWorld([WIDTH, HEIGHT]),
    backgroundColor: '#343246',
    lighting: { ambient: '#363860', blur: 2, bounces: 1, dither: true },
    groups: [{ name: 'fire' }, { name: 'moon' }, { name: 'crystal' }],
    lights: stage.lights,
    hulls: stage.hulls,
    zones: stage.zones,
    markers: [{ id: 'spawn', name: 'Spawn', type: 'spawn', position: toWorld(SPAWN) }],
    layers: [
      ...(['floor', 'bones', 'doors', 'wallTops', 'hero', 'props'] as const).map((id) => stage.layer(id)),
      { ...stage.layer('flames'), plane: 'foreground' },
      { ...stage.layer('hud'), name: 'HUD', plane: 'foreground', space: 'screen' },
    ],
  });
}
