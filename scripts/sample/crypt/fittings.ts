// Doors and windows.
import { wrap } from '../../../shared/geometry/scalar';
import { centred, hash, ink, noise, saturate, shade } from '../pixels';

export const door = centred(10, 46, (x, y) => {
  if (Math.abs(x) > 4) return ink('#1c1518');
  if (Math.abs(y) < 2) return ink('#e0b558');
  if (Math.abs(wrap(y, 13) - 6.5) < 1.5) return ink(Math.abs(x) < 1 ? '#c8ccd8' : '#787c8c');
  return shade(ink('#d89858'), 0.75 + noise(x * 3, y / 3, 2, 40) * 0.4);
});

/** White, to be tinted like the light that it lets through. */
export const pane = centred(8, 4, (x, y) => ink(Math.abs(y) > 1 || Math.abs(x) > 3 ? '#303040' : '#ffffff'));

const PETALS = ['#ff4868', '#48a0ff', '#ffc850', '#48e0b0'];

function roseGlass(distance: number, turn: number): string | undefined {
  const across = (count: number, shift: number): number =>
    ((wrap(turn * count + shift, 1) - 0.5) * 2 * Math.PI * distance) / count;
  if (distance < 9) return '#ffe090';
  if (distance > 12 && distance < 38 - across(8, 0) ** 2 / 12 && Math.abs(across(8, 0)) < distance * 0.39 - 1.5)
    return Math.abs(distance - 24) < 1 ? undefined : PETALS[distance < 24 ? 0 : 1];
  if (Math.hypot(across(8, 0.5), distance - 41) < 6.5) return PETALS[2];
  if (Math.hypot(across(8, 0), distance - 44.5) < 3.5) return PETALS[0];
  if (distance > 51 && distance < 59 && Math.abs(across(24, 0)) < 5.8)
    return PETALS[1 + 2 * (Math.floor(turn * 24) % 2)];
  return undefined;
}

/** A cookie: what a round window in the vault throws on the floor. */
export const roseWindow = centred(128, 128, (x, y) => {
  const color = roseGlass(Math.hypot(x, y), Math.atan2(y, x) / (2 * Math.PI) + 0.5);
  const ripple = 0.8 + 0.2 * hash(Math.floor(x / 4), Math.floor(y / 4), 41);
  return color ? shade(ink(color), ripple) : shade(ink('#202848'), saturate((63 - Math.hypot(x, y)) / 12));
});
