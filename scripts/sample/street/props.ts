// What stands in the street.
import { centred, embossed, fromRows, ink, mix, shade, type Art } from '../pixels';
import { Sheet } from './sheet';

export const walker = fromRows(
  [
    '    kkkk    ',
    '   kkkkkk   ',
    '   kkfff  i ',
    '   kkfff  i ',
    '    kff   i ',
    '   rrrrr  i ',
    '  rrrrrr  i ',
    ' rdcccccc f ',
    ' rdcccccccc ',
    '  dccdcccc  ',
    '  dcccdd    ',
    '  dccccc    ',
    '  dccccc    ',
    '  kkkkkk    ',
    '  dccccc    ',
    ' ddcccccc   ',
    ' ddcccccc   ',
    ' ddcccdcc   ',
    'dddcccdccc  ',
    'dddcccdccc  ',
    '  kk   kk   ',
    '  kk   kk   ',
    '  kk    kk  ',
    ' kk     kk  ',
    ' kk     kk  ',
    ' kkk    kkk ',
  ],
  { k: '#24202e', f: '#e8b898', r: '#d84050', c: '#e0c078', d: '#9c7c4c', i: '#30303c' },
);

export const diner = fromRows(
  [
    '   kkkk   ',
    '  kkkkkk  ',
    '  kkkkkk  ',
    '  kkkkkk  ',
    '   kkkk   ',
    ' cccccccc ',
    'cccccccccc',
    'cccccccccc',
    'cdccccccdc',
    'cdccccccdc',
    'cdccccccdc',
    ' dccccccd ',
    ' dccccccd ',
    ' dddddddd ',
    ' kkkkkkkk ',
    'rrrrrrrrrr',
    ' kk ii kk ',
    ' kk ii kk ',
    ' kk ii kk ',
    ' kk ii kk ',
    'kkk ii kkk',
    '    ii    ',
    '    ii    ',
    '    ii    ',
    '    ii    ',
    '    ii    ',
    '    ii    ',
    '  iiiiii  ',
  ],
  { k: '#201c28', c: '#506080', d: '#384058', r: '#b83840', i: '#70707c' },
);

export const cat = fromRows(
  ['k  k     ', 'kkkk     ', 'ykyk    k', 'kkkk    k', ' kkkk   k', ' kkkkk k ', ' kkkkkkk ', ' kkkkkk  '],
  { k: '#14141c', y: '#ffff80' },
);

export const umbrella = centred(30, 10, (x, y) => {
  const reach = Math.hypot(x / 15, (y - 5) / 10);
  if (reach > 1) return undefined;
  return shade(ink('#f04868'), reach > 0.88 ? 1.1 : Math.abs(x / (y + 7)) % 0.9 < 0.16 ? 0.55 : 0.85);
});

const paper = centred(10, 14, (x, y) => {
  if (Math.abs(y) > 6) return Math.abs(x) < 2 ? ink('#301818') : undefined;
  const reach = Math.hypot(x / 5, y / 6.8);
  return reach > 1 ? undefined : shade(mix(ink('#ffd080'), ink('#e82828'), reach * 1.3), Math.floor(y) % 3 ? 1 : 0.8);
});

export const lantern: Art = { ...paper, glow: paper.at };

function drawn(width: number, height: number, draw: (sheet: Sheet) => void): Art {
  const sheet = new Sheet(width, height);
  draw(sheet);
  return embossed(sheet.art());
}

export const streetLamp = drawn(36, 112, (sheet) => {
  sheet.fill([31, 4, 34, 112], '#484c60');
  sheet.fill([30, 92, 35, 112], '#585c70');
  sheet.fill([10, 2, 33, 4], '#484c60');
  sheet.fill([1, 1, 15, 5], '#686c80');
  sheet.shine([2, 5, 14, 7], '#fff4d0');
});

export const skip = drawn(32, 20, (sheet) => {
  sheet.fill([1, 3, 31, 18], (x) => shade(ink('#58907c'), x % 7 === 1 ? 0.6 : 1));
  sheet.fill([0, 0, 32, 3], '#484c58');
  for (const x of [4, 24]) sheet.fill([x, 18, x + 4, 20], '#181820');
});

export const taxi = drawn(96, 32, (sheet) => {
  sheet.fill([18, 4, 72, 15], (x, y) => {
    const inset = Math.min(x - (10 - y) * 0.8, 53 - x - (10 - y) * 1.2);
    if (inset < 0) return undefined;
    if (inset < 2.5 || y < 2 || Math.abs(x - 25) < 1.5) return ink('#e8b838');
    return ink((x + y) % 17 < 4 ? '#7088b8' : '#242c50');
  });
  sheet.fill([1, 14, 95, 27], (x, y) => {
    if (y < (x - 72) / 8 || y < 2 - x) return undefined;
    if (y === 4 || y === 5) return ink(((x >> 1) + y) % 2 ? '#202028' : '#e8e8e0');
    return shade(ink('#e8b838'), x === 42 || x === 66 ? 0.55 : 1.05 - y * 0.04);
  });
  sheet.fill([0, 24, 96, 27], '#8c90a0');
  for (const left of [12, 68])
    sheet.fill([left, 17, left + 16, 32], (x, y) => {
      const reach = Math.hypot(x - 7.5, y - 7.5);
      return reach > 7.8 ? undefined : ink(reach > 3.8 || reach < 1 ? '#14141c' : '#b0b4c4');
    });
  sheet.shine([38, 0, 49, 4], '#fff0b0');
  sheet.shine([92, 18, 96, 22], '#ffffff');
  sheet.shine([0, 17, 3, 22], '#ff3038');
});
