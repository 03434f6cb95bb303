// The row of buildings and the ground, as one picture with its normal and emissive maps.
import { wrap } from '../../../shared/geometry/scalar';
import { embossed, hash, ink, mix, noise, saturate, shade, type Art } from '../pixels';
import { HEIGHT, WIDTH, type Box } from '../space';
import { AWNING, BASE, BILLBOARD, CANOPY, COOLERS, KERB, LANDINGS } from './plan';
import { Sheet } from './sheet';

const IRON = '#2c2c3c';
const TRIM = '#aaa4ac';

const blocks =
  (color: string, width: number, height: number): Art['at'] =>
  (x, y) => {
    const row = Math.floor(y / height);
    const along = x + (row % 2) * Math.floor(width / 2);
    const stain = 0.8 + noise(x, y / 5, 9, 70) * 0.25;
    const isJoint = y % height === 0 || along % width === 0;
    return shade(ink(color), stain * (isJoint ? 0.62 : 0.9 + hash(Math.floor(along / width), row, 71) * 0.2));
  };

const slats =
  (color: string, pitch: number): Art['at'] =>
  (_, y) =>
    shade(ink(color), y % pitch === 0 ? 0.55 : 1);

const grown = ([left, top, right, bottom]: Box, by: number): Box => [left - by, top - by, right + by, bottom + by];

function shell(sheet: Sheet, [left, top, right]: readonly [number, number, number], wall: Art['at']): void {
  sheet.fill([left, top, right, BASE], wall);
  sheet.fill([left - 2, top, right + 2, top + 4], TRIM);
  sheet.fill([left, top + 4, right, top + 8], (x) => shade(ink(TRIM), x % 6 < 3 ? 0.75 : 0.35));
  sheet.fill([left, BASE - 9, right, BASE], blocks('#74727e', 22, 9));
  sheet.fill([right - 7, top + 8, right - 4, BASE], (x, y) =>
    shade(ink('#868a98'), y % 34 < 2 ? 1.2 : x === 1 ? 0.95 : 0.5),
  );
}

function windows(sheet: Sheet, lefts: readonly number[], tops: readonly number[]): void {
  for (const [left, top] of lefts.flatMap((x) => tops.map((y) => [x, y] as const))) {
    const box: Box = [left, top, left + 16, top + 24];
    const mood = hash(left, top, 72);
    const blind = 4 + hash(left, top, 73) * 16;
    sheet.fill(grown(box, 1), IRON);
    sheet.fill(box, (x, y) => ink(wrap(x + y, 19) < 4 ? '#48547c' : '#283050'));
    if (mood < 0.45) {
      const lamp = ink(mood < 0.28 ? '#f0a050' : mood < 0.38 ? '#4890d8' : '#d05890');
      sheet.shine(box, (x, y) => shade(lamp, y < blind ? 0.45 + (y % 2) * 0.2 : x < 3 || x > 12 ? 0.5 : 0.95 - y / 90));
    }
    sheet.fill([left, top + 11, left + 16, top + 12], IRON);
    sheet.fill([left - 2, top - 4, left + 18, top - 1], '#8c868e');
    sheet.fill([left - 3, top + 25, left + 19, top + 27], TRIM);
  }
}

/** A bright interior, with shelves of bottles and mullions. */
function shopWindow(sheet: Sheet, box: Box, from: string, to: string): void {
  sheet.fill(grown(box, 2), IRON);
  sheet.shine(box, (x, y) => {
    if (x % 24 === 23) return ink('#100c18');
    const air = mix(ink(from), ink(to), y / (box[3] - box[1]));
    const bottle = hash(Math.floor(x / 4), Math.floor(y / 12), 74);
    if (y > 24 || y % 12 === 11) return shade(air, y > 24 ? 0.8 : 0.35);
    const isBottle = bottle > 0.3 && (y % 12 > 6 ? x % 4 > 0 : x % 4 === 2 && y % 12 > 7 - bottle * 5);
    return isBottle ? shade(mix(air, ink(bottle > 0.65 ? '#30a070' : '#d03040'), 0.5), 0.65) : air;
  });
}

function noodleShop(sheet: Sheet): void {
  shell(sheet, [0, 44, 152], blocks('#a87868', 9, 4));
  windows(sheet, [16, 51, 86, 119], [72, 126]);
  shopWindow(sheet, [18, 224, 132, 256], '#ffd890', '#c85c28');
  sheet.fill([14, 256, 136, BASE], (x, y) => shade(ink('#a87448'), y < 3 ? 1.25 : x % 6 === 0 ? 0.45 : 0.75));
  sheet.fill(AWNING, (x, y) =>
    y > 8 + Math.sin(((x % 10) + 0.5) * 0.314) * 3
      ? undefined
      : shade(ink(x % 20 < 10 ? '#c83c44' : '#e0d4c4'), 0.7 + y * 0.025),
  );
}

function alley(sheet: Sheet): void {
  sheet.fill([152, 186, 200, BASE], blocks('#78807c', 12, 6));
  sheet.fill([152, 184, 200, 187], TRIM);
  sheet.fill([152, 164, 200, 184], (x, y) =>
    y === 0 || (x + y) % 5 === 0 || wrap(x - y, 5) === 0 ? ink(IRON) : undefined,
  );
  sheet.shine([172, 198, 179, 200], '#c8ffd8');
  sheet.fill([170, 195, 181, 198], IRON);
  for (const sag of [96, 108, 132])
    sheet.fill([150, sag, 202, sag + 16], (x, y) =>
      y === Math.round(12 - (x - sag / 4) ** 2 / 90) ? ink('#101018') : undefined,
    );
}

function hotel(sheet: Sheet): void {
  shell(sheet, [200, 14, 374], blocks('#9894a4', 16, 7));
  windows(sheet, [250, 284, 326], [46, 92]);
  windows(sheet, [284, 326], [138]);
  for (const [left, top, right, bottom] of LANDINGS) {
    sheet.fill([left, top - 13, right, top], (x, y) => (y === 0 || x % 5 === 0 || x === 79 ? ink(IRON) : undefined));
    sheet.fill([left, top, right, bottom], '#646478');
    sheet.fill([306, bottom, 317, bottom + 43], (x, y) => (x % 10 === 0 || y % 5 === 2 ? ink(IRON) : undefined));
  }
  shopWindow(sheet, [270, 226, 358, 262], '#38b8e0', '#402880');
  sheet.fill(CANOPY, slats('#8088a0', 4));
  sheet.fill([219, 226, 249, BASE], TRIM);
  sheet.fill([222, 229, 246, BASE], (x, y) => shade(ink('#90384c'), x % 12 === 0 || y % 24 === 0 ? 0.5 : 1));
  for (const x of [225, 237]) sheet.shine([x, 234, x + 7, 249], '#e89858');
}

function arcade(sheet: Sheet): void {
  shell(sheet, [376, 142, 502], blocks('#8480a0', 6, 6));
  const [left, , right, bottom] = BILLBOARD;
  for (const x of [left + 10, left + 49, right - 12]) sheet.fill([x, bottom, x + 2, 142], IRON);
  sheet.fill(grown(BILLBOARD, 2), IRON);
  sheet.fill(BILLBOARD, (x, y) => {
    if (y > 30) return ink(y % 4 === 0 || wrap(((x - 50) * 9) / (y - 24), 12) < 1.4 ? '#70e8f0' : '#443084');
    if (y > 30 - noise(x, 0, 8, 75) * saturate(Math.abs(x - 50) / 30) * 18) return ink('#38286c');
    if (Math.hypot(x - 50, y - 22) < 17 && (y < 18 || y % 3 > 0)) return mix(ink('#fff080'), ink('#ff6890'), y / 30);
    return mix(ink('#7050b8'), ink('#f888a0'), y / 36);
  });
  sheet.fill([384, 218, 490, BASE], IRON);
  sheet.shine([386, 220, 488, BASE], (_, y) => mix(ink('#401c70'), ink('#140c2c'), y / 56));
  ['#50f0ff', '#ff58b8', '#ffe060', '#70ff90'].forEach((screen, i) => {
    const x = 392 + i * 24;
    sheet.fill([x, 234, x + 18, BASE], (u, y) => shade(ink('#585880'), u % 17 === 0 || y === 23 ? 1.4 : 0.6));
    sheet.shine([x + 2, 235, x + 16, 238], screen);
    sheet.shine([x + 3, 241, x + 15, 253], (u, y) => shade(ink(screen), hash(u >> 1, y >> 1, i) < 0.25 ? 1 : 0.3));
  });
}

function warehouse(sheet: Sheet): void {
  shell(sheet, [504, 66, 642], blocks('#84908c', 9, 4));
  windows(sheet, [518, 550, 582], [96, 156]);
  sheet.fill([515, 214, 587, BASE], IRON);
  sheet.fill([518, 217, 584, BASE], slats('#686c78', 4));
  sheet.fill([598, 234, 624, BASE + 2], '#c0c8d8');
  sheet.shine([600, 237, 617, 262], (x, y) =>
    ink(
      x % 4 > 0 && y % 8 > 2
        ? ['#e04858', '#3880e0', '#f0a030'][(Math.floor(x / 4) + Math.floor(y / 8)) % 3]
        : '#c0e8f0',
    ),
  );
  sheet.fill([602, 267, 616, 272], IRON);
  sheet.fill([566, 32, 596, 56], (x, y) =>
    y < 7 - Math.min(x, 29 - x) / 2 ? undefined : shade(ink('#8c7068'), x % 4 === 0 || y % 8 === 7 ? 0.6 : 1),
  );
  sheet.fill([568, 56, 595, 66], (x, y) => (x % 13 === 0 || x % 13 === y + 2 ? ink(IRON) : undefined));
}

function ground(sheet: Sheet): void {
  sheet.fill([0, BASE, WIDTH, KERB - 4], (x, y) => {
    const isJoint = y % 7 === 0 || wrap(x - ((x - WIDTH / 2) * y) / 160, 26) < 1;
    return shade(ink('#8c8a98'), (isJoint ? 0.6 : 0.85) + noise(x / 4, y, 3, 76) * 0.2);
  });
  sheet.fill([0, KERB - 4, WIDTH, KERB], (x, y) => shade(ink(TRIM), y === 0 ? 1.1 : x % 32 === 0 ? 0.3 : 0.5));
  sheet.fill([0, KERB, WIDTH, HEIGHT], (x, y) => {
    const isPaint = y > 38 && y < 42 && wrap(x + y * 2, 84) < 40 && hash(x, y, 77) > 0.12;
    const isPuddle = noise(x / 7, y, 8, 78) > 0.58;
    return shade(ink(isPaint ? '#c0b8a0' : '#787888'), isPuddle ? 1.02 : 0.8 + hash(x >> 1, y, 79) * 0.14);
  });
}

function paint(): Art {
  const sheet = new Sheet(WIDTH, HEIGHT);
  for (const part of [ground, alley, noodleShop, hotel, arcade, warehouse]) part(sheet);
  for (const box of COOLERS) {
    sheet.fill(box, '#b4b4bc');
    sheet.fill(grown(box, -2), (x, y) =>
      shade(ink('#787884'), (x < 8 ? Math.hypot(x - 3.5, y - 3.5) < 4 : y % 2) ? 0.45 : 1.1),
    );
  }
  return embossed(sheet.art());
}

export const buildings = paint();
