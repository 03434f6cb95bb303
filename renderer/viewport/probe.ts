import type { Point } from '../../shared/geometry/box';
import type { Contribution } from '../../shared/lighting/probe';
import { ambientAt } from '../../shared/lighting/zones';
import { toHex, toRgb } from '../../shared/scene/color';
import { toScreen } from '../editor/camera';
import { lightsReaching, percentOf } from '../editor/probe';
import type { EditorState } from '../editor/state';
import { LABEL_FONT } from './aids';
import { COLORS, paint, traceCircle, traceLine, type Ink } from './ink';

/** In CSS pixels. */
const CARD = { width: 200, row: 20, padding: 8, gap: 16 };
const MAX_ROWS = 8;
const MAX_NAME = 18;
const CARD_COLORS = { fill: 'rgb(20 22 28 / 0.96)', text: '#e6e8ee', quiet: '#9aa1b2' };

interface Row {
  readonly label: string;
  readonly strength?: number;
  readonly swatch?: string;
}

const total = (lights: readonly Contribution[]): number => lights.reduce((sum, { strength }) => sum + strength, 0);

function rowsOf({ scene }: EditorState, point: Point, lights: readonly Contribution[]): Row[] {
  const ambient = ambientAt(scene.zones, toRgb(scene.lighting.ambient), ...point);
  const rest = lights.slice(MAX_ROWS);
  return [
    ...lights.slice(0, MAX_ROWS).map(({ light, strength }) => ({
      label: light.name || light.id,
      strength,
      swatch: light.color,
    })),
    ...(rest.length > 0 ? [{ label: `${rest.length} more`, strength: total(rest) }] : []),
    ...(lights.length === 0 ? [{ label: 'No light here' }] : []),
    { label: 'Ambient', strength: Math.max(...ambient), swatch: toHex(ambient) },
  ];
}

function drawRow(ink: Ink, { label, strength, swatch }: Row, left: number, middle: number): void {
  const { context } = ink;
  if (swatch) {
    paint(ink, { fill: swatch, stroke: COLORS.badgeRim }, () => context.arc(left + 6, middle, 4.5, 0, 2 * Math.PI));
  }
  context.fillStyle = swatch ? CARD_COLORS.text : CARD_COLORS.quiet;
  context.textAlign = 'left';
  context.fillText(label.length > MAX_NAME ? `${label.slice(0, MAX_NAME - 1)}…` : label, left + 18, middle, 124);
  if (strength === undefined) return;
  context.fillStyle = CARD_COLORS.quiet;
  context.textAlign = 'right';
  context.fillText(percentOf(strength), left + CARD.width - 2 * CARD.padding, middle);
}

/** While the probe is the tool: a ray to each light that reaches the pointer, and a card that lists them. */
export function drawProbe(ink: Ink, state: EditorState): void {
  const { tool, pointer, probed, viewportSize } = state;
  if (tool !== 'probe') return;
  if (probed) paint(ink, { stroke: COLORS.handle, rim: true }, () => traceCircle(ink, probed, 5));
  if (!pointer) return;
  const { context, camera } = ink;
  const lights = lightsReaching(state, pointer);
  for (const { light } of lights.slice(0, MAX_ROWS)) {
    paint(ink, { stroke: light.color, rim: true }, () => traceLine(ink, [light.position, pointer], false));
  }
  paint(ink, { fill: COLORS.handle, rim: true }, () => traceCircle(ink, pointer, 2.5));

  const rows = rowsOf(state, pointer, lights);
  const height = rows.length * CARD.row + CARD.padding;
  const beside = (at: number, size: number, room: number): number =>
    Math.round(at + CARD.gap + size <= room ? at + CARD.gap : Math.max(0, at - CARD.gap - size));
  const { x, y } = toScreen(camera, pointer);
  const [left, top] = [beside(x, CARD.width, viewportSize[0]), beside(y, height, viewportSize[1])];
  paint(ink, { fill: CARD_COLORS.fill, stroke: COLORS.bounds }, () =>
    context.roundRect(left + 0.5, top + 0.5, CARD.width, height, 6),
  );
  context.font = LABEL_FONT;
  context.textBaseline = 'middle';
  rows.forEach((row, i) => drawRow(ink, row, left + CARD.padding, top + CARD.padding / 2 + (i + 0.5) * CARD.row + 1));
}
