// Where everything in the street stands, and how it is lit.
import { SCENE_VERSION, sceneSchema, type Scene } from '../../../shared/scene/schema';
import { halo } from '../pixels';
import { corners, HEIGHT, MIDDLE, PIXEL, toWorld, WIDTH, type Spot } from '../space';
import { artPath, Stage, type Shine } from '../stage';
import * as backdrop from './backdrop';
import { buildings } from './buildings';
import { AWNING, BASE, BILLBOARD, CANOPY, COOLERS, KERB, LANDINGS } from './plan';
import * as props from './props';
import { NEON, SIGNS } from './signs';

export const STREET_ART = { ...backdrop, ...props, ...SIGNS, buildings, halo };
type Street = Stage<keyof typeof STREET_ART, 'sky' | 'skyline' | 'buildings' | 'signs' | 'props' | 'rain' | 'glare'>;

const DOWN = 90;
const UP = 270;

function glare(stage: Street, spot: Spot, [width, height]: Spot, tint: string, opacity: number): void {
  const scale = [(width * PIXEL) / halo.width, (height * PIXEL) / halo.height] as const;
  stage.sprite('glare', 'halo', spot, { tint, opacity, scale, filter: 'linear' });
}

/** The wet road's picture of a light above `x`. Given that light's group and animation, it keeps in step. */
function reflection(stage: Street, x: number, color: string, power: number, shine: Shine = {}): void {
  const radius = 42;
  const cookie = artPath('ripples');
  stage.light('reflection', [x, KERB + radius], radius, color, power, {
    ...shine,
    cookie,
    falloff: 'flat',
    castsShadows: false,
    height: 200,
  });
}

function neon(
  stage: Street,
  name: keyof typeof SIGNS,
  spot: Spot,
  color: string,
  radius: number,
  animation?: Shine['animation'],
): void {
  const { width, height } = SIGNS[name];
  const shared: Shine = { group: 'neon', ...(animation && { animation }) };
  const tube = { length: (Math.max(width, height) - 20) * PIXEL, direction: width > height ? DOWN : 0 };
  stage.light(name, spot, radius, color, 1.45, {
    ...shared,
    ...tube,
    falloff: 'quadratic',
    height: 40,
    attachedTo: stage.sprite('signs', name, spot),
  });
  glare(stage, spot, [width + 70, height + 70], color, 0.3);
  reflection(stage, spot[0], color, 1.6, shared);
}

function shopLight(stage: Street, name: string, spot: Spot, width: number, color: string, power: number): void {
  stage.light(name, spot, 84, color, power, {
    group: 'shops',
    length: width * PIXEL,
    direction: DOWN,
    cone: 170,
    rim: 0.7,
  });
}

function noodleShop(stage: Street): void {
  neon(stage, 'ramenSign', [75, 190], NEON.ramen, 130);
  shopLight(stage, 'kitchen', [75, 230], 96, '#ffb060', 1.3);
  for (const x of [40, 66, 108]) stage.sprite('props', 'diner', [x, 266], { flipX: x === 66 });
  for (const x of [8, 143]) {
    const attachedTo = stage.sprite('signs', 'lantern', [x, 234]);
    stage.light('lantern', [x, 234], 40, '#ff5030', 0.9, {
      attachedTo,
      group: 'shops',
      sourceRadius: 8,
      animation: { flicker: { amount: 0.2, speed: 3 } },
    });
    glare(stage, [x, 234], [40, 40], '#ff5030', 0.5);
  }
}

function alley(stage: Street): void {
  const shared: Shine = { animation: { flicker: { amount: 0.5, speed: 11 }, seed: 4 } };
  stage.light('alleyLamp', [176, 201], 120, '#70ffb0', 1.3, {
    ...shared,
    direction: DOWN,
    cone: 70,
    rim: 0.5,
    sourceRadius: 5,
  });
  glare(stage, [176, 200], [30, 24], '#70ffb0', 0.6);
  stage.solid('skip', corners([163, 261, 193, 278]), {
    inside: 'fade',
    depth: 70,
    attachedTo: stage.sprite('props', 'skip', [178, 270]),
  });
  stage.sprite('props', 'cat', [172, 256]);
  stage.zone('alley', corners([146, 176, 206, 290]), '#141c2c', 10);
}

function hotel(stage: Street): void {
  neon(stage, 'hotelSign', [222, 112], NEON.hotel, 170, { flicker: { amount: 0.2, speed: 9 }, seed: 1 });
  neon(stage, 'barSign', [314, 194], NEON.bar, 140);
  shopLight(stage, 'bar', [314, 224], 76, '#50a8ff', 1.1);
  stage.light('porch', [234, 226], 84, '#ffc890', 0.8, { group: 'shops', direction: DOWN, cone: 110, rim: 0.7 });
  for (const box of LANDINGS) stage.solid('landing', corners(box), { inside: 'lit' });
}

function arcade(stage: Street): void {
  neon(stage, 'arcadeSign', [438, 192], NEON.arcade, 120, {
    ramp: { colors: [NEON.arcade, '#e058ff', '#7070ff'], period: 5 },
  });
  shopLight(stage, 'cabinets', [438, 244], 84, '#c060ff', 0.9);
  const [left, , , bottom] = BILLBOARD;
  for (const x of [18, 50, 82])
    stage.light('billboard', [left + x, bottom + 10], 76, '#fff0e0', 1.2, {
      group: 'lamps',
      direction: UP,
      cone: 76,
      rim: 0.7,
      height: 120,
    });
}

function corner(stage: Street): void {
  const attachedTo = stage.sprite('props', 'streetLamp', [560, 234]);
  stage.light('streetLamp', [550, 186], 180, '#ffcc88', 1.45, {
    attachedTo,
    group: 'lamps',
    direction: DOWN,
    cone: 76,
    rim: 0.45,
    sourceRadius: 7,
    height: 150,
  });
  glare(stage, [550, 185], [60, 44], '#ffdca0', 0.75);
  reflection(stage, 550, '#ffdca0', 1.2, { group: 'lamps' });
  stage.sprite('props', 'walker', [540, 274], { lightAtFoot: true });
  const canopy: Spot[] = [
    [529, 260],
    [534, 253],
    [544, 250],
    [554, 253],
    [559, 260],
  ];
  stage.solid('umbrella', canopy, {
    transmission: '#f06880',
    attachedTo: stage.sprite('props', 'umbrella', [544, 255]),
  });
  glare(stage, [609, 250], [56, 64], '#a0e0ff', 0.25);
  stage.light('vendingMachine', [609, 250], 56, '#a0e0ff', 0.9, { group: 'shops', falloff: 'quadratic' });
  reflection(stage, 609, '#a0e0ff', 0.6, { group: 'shops' });
}

function taxi(stage: Street): void {
  const attachedTo = stage.sprite('props', 'taxi', [134, 308]);
  stage.light('headlights', [182, 312], 190, '#fff4d8', 1.1, {
    attachedTo,
    direction: 4,
    cone: 28,
    rim: 0.8,
    castsShadows: false,
  });
  stage.light('tailLights', [86, 312], 40, '#ff2030', 1.2, {
    attachedTo,
    direction: 180,
    cone: 150,
    rim: 0.8,
    castsShadows: false,
  });
  stage.light('roofSign', [130, 292], 70, '#ffe8b0', 0.7, { attachedTo, castsShadows: false, height: 80 });
  glare(stage, [182, 312], [44, 26], '#fff4d8', 0.9);
  glare(stage, [87, 312], [26, 20], '#ff2030', 0.8);
}

export function buildStreet(): Scene {
  const stage: Street = new Stage(STREET_ART);
  stage.sprite('sky', 'sky', [WIDTH / 2, BASE / 2]);
  stage.sprite('skyline', 'skyline', [WIDTH / 2, BASE / 2]);
  stage.sprite('buildings', 'buildings', MIDDLE);
  stage.sprite('rain', 'rain', MIDDLE);
  stage.solid('road', corners([-20, KERB, WIDTH + 20, HEIGHT + 20]), { inside: 'fade', depth: 90 });
  stage.solid('awning', corners(AWNING), { inside: 'lit', color: '#d07070' });
  stage.solid('canopy', corners(CANOPY), { inside: 'lit' });
  for (const box of COOLERS) stage.solid('cooler', corners(box), { inside: 'lit' });
  for (const furnish of [noodleShop, alley, hotel, arcade, corner, taxi]) furnish(stage);
  stage.light('beacon', [581, 30], 70, '#ff3040', 1.2, {
    castsShadows: false,
    animation: { pulse: { amount: 1, period: 3 } },
  });
  glare(stage, [581, 31], [14, 14], '#ff3040', 1);
  stage.light('moon', [452, 40], 260, '#7088ff', 0.45, { castsShadows: false, height: 120 });
  return sceneSchema.parse({
    version: SCENE_VERSION,
    size: toWorld([WIDTH, HEIGHT]),
    backgroundColor: '#30284c',
    lighting: { ambient: '#34325c', blur: 2, dither: true },
    groups: [{ name: 'neon' }, { name: 'shops' }, { name: 'lamps' }],
    lights: stage.lights,
    hulls: stage.hulls,
    zones: stage.zones,
    markers: [{ id: 'spawn', name: 'Spawn', type: 'spawn', position: toWorld([234, KERB - 6]) }],
    layers: [
      { ...stage.layer('sky'), lightStrength: 0 },
      { ...stage.layer('skyline'), lightStrength: 0 },
      stage.layer('buildings'),
      { ...stage.layer('rain'), locked: true },
      stage.layer('signs'),
      stage.layer('props'),
      { ...stage.layer('glare'), plane: 'foreground', blend: 'add', locked: true },
    ],
  });
}
