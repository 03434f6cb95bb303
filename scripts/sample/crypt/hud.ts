import { centred, fromRows, ink } from '../pixels';

const HEART = [' kkk kkk ', 'kwrrkrrdk', 'krrrrrrdk', 'krrrrrrdk', ' krrrrdk ', '  krrdk  ', '   kdk   ', '    k    '];

export const heart = fromRows(HEART, { k: '#2a0d16', w: '#ffd6d0', r: '#ee4450', d: '#a82240' });

export const lostHeart = fromRows(HEART, { k: '#55506a', w: '#1a1826', r: '#1a1826', d: '#1a1826' });

export const key = fromRows([' yyy        ', 'yy yy       ', 'y   yyyyyyyy', 'gg gg   g gg', ' ggg    g  g'], {
  y: '#ffd970',
  g: '#c58c34',
});

export const panel = centred(84, 20, (x, y) => {
  const [end, side] = [42 - Math.abs(x), 10 - Math.abs(y)];
  const inset = Math.min(end, side, end + side - 2.5);
  if (inset < 0) return undefined;
  return inset < 1 ? ink('#8a7446') : ink('#12111b', 0.92);
});
