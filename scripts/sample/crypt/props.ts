// Things that stand or lie in the crypt.
import { wrap } from '../../../shared/geometry/scalar';
import { centred, embossed, fromRows, hash, ink, mix, noise, outlined, shade, type Art } from '../pixels';

const OUTLINE = ink('#17151f');

const capital = centred(20, 20, (x, y) => {
  const distance = Math.hypot(x, y);
  if (distance > 10) return undefined;
  if (distance > 9) return OUTLINE;
  const stone = shade(ink('#dcd6dc'), 0.94 + hash(x * 2, y * 2, 30) * 0.1);
  if (distance > 6.4) return shade(stone, 0.66 * (Math.cos(Math.atan2(y, x) * 10) > 0.4 ? 0.84 : 1));
  if (distance > 5.4) return shade(stone, 0.34);
  return shade(stone, distance > 4.2 ? 0.8 : 0.72);
});

const dome = centred(20, 20, (x, y) =>
  Math.hypot(x, y) > 10 ? undefined : shade(ink('#ffffff'), 1 - (x * x + y * y) / 100),
);

export const pillar: Art = { ...capital, relief: dome.at };

const EFFIGY = fromRows(
  [
    '   hhhm   ',
    '  hhhhmd  ',
    '  hdhdmd  ',
    '  hhhmmd  ',
    '   hmmd   ',
    ' hhhddmmd ',
    'hhhhgghmmd',
    'hmhhgghmmd',
    'hmdggggdmd',
    'hmmhhhmmmd',
    ' dggggggd ',
    ' hmdwsdmd ',
    ' hmdwsdmd ',
    ' hmdwsdmd ',
    ' hmdwsdmd ',
    ' hmdwsdmd ',
    ' hmdwsdmd ',
    ' hmdwsdmd ',
    ' hmmwdmmd ',
    '  hmddmd  ',
    '  hmdhmd  ',
    '  hmdhmd  ',
    ' hhmdhmmd ',
    ' dddddddd ',
  ],
  { h: '#e6e2e2', m: '#b8b3ba', d: '#5d5868', g: '#e0b558', w: '#f1f0f2', s: '#9aa0b0' },
);

export const sarcophagus = embossed(
  centred(20, 36, (x, y) => {
    const [side, end] = [10 - Math.abs(x), 18 - Math.abs(y)];
    const inset = Math.min(side, end);
    if (side + end < 2) return undefined;
    if (inset < 1) return OUTLINE;
    const stone = shade(ink('#a09aa6'), 0.92 + noise(x, y, 3, 31) * 0.16);
    if (inset < 3) return shade(stone, 1.05);
    if (inset < 4) return shade(stone, 0.6);
    return EFFIGY.at(x + 4.5, y + 11.5) ?? shade(stone, 0.82);
  }),
);

export const crate = embossed(
  centred(14, 14, (x, y) => {
    const inset = 7 - Math.max(Math.abs(x), Math.abs(y));
    if (inset < 1) return OUTLINE;
    const wood = shade(ink('#a5764a'), 0.9 + noise(x / 3, y, 1.5, 32) * 0.2);
    if (inset < 3) return shade(wood, 1.05);
    if (Math.abs(x + y) < 1.5) return wood;
    return shade(wood, wrap(y - 0.5, 3) === 0 ? 0.4 : 0.66);
  }),
);

export const urn = embossed(
  centred(10, 10, (x, y) => {
    const distance = Math.hypot(x, y);
    if (distance > 5) return undefined;
    if (distance > 4.1 || distance < 1.5) return OUTLINE;
    return shade(ink('#b8907a'), distance < 2.6 ? 1.15 : 0.8);
  }),
);

export const brazier = centred(22, 22, (x, y) => {
  const distance = Math.hypot(x, y);
  if (distance > 8.5) return distance < 11 && Math.abs(Math.abs(x) - Math.abs(y)) < 2 ? ink('#2a1d1c') : undefined;
  if (distance > 7.5) return ink('#2a1d1c');
  if (distance > 5.6) return mix(ink('#6b3d22'), ink('#d99a48'), 7.3 - distance);
  const heat = hash(Math.floor(x / 2), Math.floor(y / 2), 33);
  return ink(heat < 0.4 ? '#4a1410' : heat < 0.8 ? '#b83414' : '#ff7a24');
});

export const rug = centred(232, 40, (x, y) => {
  const [end, side] = [113 - Math.abs(x), 20 - Math.abs(y)];
  if (end < 0) return wrap(y - 0.5, 2) === 0 ? ink('#d2b887') : undefined;
  const inset = Math.min(end, side);
  const diamond = Math.abs(wrap(x + 16, 32) - 16) + Math.abs(y);
  const zigzag = Math.abs(wrap(end < side ? y : x, 6) - 3);
  let color = '#852a40';
  if (inset < 1) color = '#45141f';
  else if (inset < 2 || (inset > 6 && inset < 7)) color = '#d9a850';
  else if (inset < 6) color = Math.abs(zigzag - (inset - 2.5)) < 0.8 ? '#b78440' : '#2c2547';
  else if (diamond < 3 || diamond === 10) color = '#d9a850';
  else if (diamond < 7) color = '#2c2547';
  else if (diamond < 10 || diamond === 15) color = '#b53a38';
  return shade(ink(color), 0.6 + Math.round(noise(x, y, 7, 34) * 3) * 0.04 + wrap(x + y, 2) * 0.05);
});

export const crystal = outlined(
  fromRows(
    [
      '          w          ',
      '         wwb         ',
      '        wwlbd        ',
      '       wwllbbd       ',
      '       wlllbbd       ',
      '       wlwlbbd    w  ',
      '  w    wlwlbbd   wlb ',
      ' wlb   wlwlbbd  wlbd ',
      ' wlbd  wlwlbbd wllbd ',
      ' wllbd wlllbbdwllbd  ',
      '  wlbbdwlwlbbdwlbbd  ',
      '  wllbdwlllbbdllbd   ',
      '   wlbdwlllbbdlbbd   ',
      '   wlbdwlllbbdlbd    ',
      '  kklbdllllbddbbdkk  ',
      ' krrkbdlllbbddbdkrrk ',
      'krsrrkdllbbbddkkrsrrk',
      'krrrkrkkbbbdkkrsrrrkk',
      ' kkkrsrrkkkkrrkrrkkk ',
      '   kkrrrkrsrrrkkk    ',
      '     kkkkkkkkk       ',
    ],
    { w: '#ffffff', l: '#b5f6ff', b: '#56c8f5', d: '#2b73c9', k: '#16233f', r: '#35507a', s: '#6b9cc4' },
  ),
  '#16336b',
);

const FIRE = { r: '#e2491b', o: '#ff9a2b', y: '#ffd95e', w: '#fffbe0', i: '#2b2228', t: '#6b4226', c: '#efe0bd' };

export const flame = fromRows(
  [
    '     r    ',
    '  o  rr   ',
    '    ror   ',
    '   roor  o',
    '   royor  ',
    ' r royor  ',
    ' rroyyorr ',
    'rooyywyor ',
    'royywwyoor',
    'roywwwwyor',
    'roywwwwyor',
    ' roywwyor ',
    '  rooyor  ',
  ],
  FIRE,
);

export const torch = fromRows(
  [
    '   r  ',
    '  ro  ',
    '  oor ',
    ' royo ',
    'roywor',
    'roywyr',
    ' oywo ',
    ' iiii ',
    '  tt  ',
    '  tt  ',
    ' itti ',
    '  ii  ',
  ],
  FIRE,
);

export const candles = outlined(
  fromRows(
    [
      '    o     ',
      '    y     ',
      '    w    o',
      'o  cct   y',
      'y  cct   w',
      'w  cct  cc',
      'cc cct  cc',
      'cc cct  cc',
      'cc     ccc',
    ],
    FIRE,
  ),
  '#4a2414',
);

export const mushrooms = outlined(
  fromRows(
    [
      '   lll      ',
      '  lwllg     ',
      ' llllggg    ',
      '   ss    ll ',
      '   ss   lwgg',
      'll ss    s  ',
      'gg ss    s  ',
      ' s          ',
    ],
    { l: '#c8ff9c', w: '#ffffff', g: '#6fdc78', s: '#d4ecd0' },
  ),
  '#12382e',
);

const BONE = { b: '#e0d8c4', s: '#a59a86', k: '#2b2630' };

export const skull = outlined(fromRows([' bbbb ', 'bbbbbs', 'bkbbks', 'bbbkbs', ' bbbs ', ' bkbk '], BONE), '#3a323c');

export const skeleton = outlined(
  fromRows(
    [
      '        bbb b         ',
      '       b     bb    bb ',
      ' bbbb  b b b    bbb  b',
      'bbkbbk bkbkbk bb      ',
      'bbbkbbsssssssbbs      ',
      'bbkbbk bkbkbk bb      ',
      ' ssss  s s s    bbbsbb',
      '       b             b',
      '        bb            ',
      '          bbs         ',
    ],
    BONE,
  ),
  '#4a424c',
);

export const gravestone = fromRows(
  [' kkkkkk ', 'khhhhmmk', 'khmdmmdk', 'khdddmdk', 'khmdmmdk', 'khmdmmdk', 'khmmmmdk', 'kkkkkkkk'],
  { k: '#17151f', h: '#d0d2d8', m: '#989aa6', d: '#5a5b6b' },
);

export const bar = fromRows(['kkkk', 'khmk', 'kmmk', 'kkkk'], { k: '#14141e', h: '#b9c8ea', m: '#58628a' });

export const hero = fromRows(
  [
    '   kkkkk    ',
    '  khhhbbk   ',
    ' khhbbbbbk  ',
    ' khbkffffk  ',
    ' khbkfkfkk  ',
    '  kbbkfffk  ',
    ' krrrrrrrk  ',
    'khbrrbbbbbk ',
    'khbrbbbbbffk',
    'khbbttgttkk ',
    'khbbbbbbbk  ',
    ' kkttkkttk  ',
    '  kkk  kkk  ',
  ],
  { k: '#15131d', h: '#6f9fc0', b: '#3d668f', f: '#f5c79a', r: '#d0463c', t: '#6b4226', g: '#f0c75a' },
);
