import type { Box, Point } from '../../shared/geometry/box';
import { toScreen, type Camera } from '../editor/camera';

export const COLORS = {
  accent: '#6cb8ff',
  accentWash: 'rgb(108 184 255 / 0.1)',
  accentFaint: 'rgb(108 184 255 / 0.45)',
  hover: 'rgb(255 255 255 / 0.85)',
  hull: 'rgb(125 165 205 / 0.6)',
  glass: 'rgb(150 235 240 / 0.85)',
  door: '#f0b872',
  zone: 'rgb(196 160 255 / 0.7)',
  disabled: 'rgb(140 145 160 / 0.6)',
  bounds: 'rgb(255 255 255 / 0.18)',
  outside: 'rgb(14 15 20 / 0.55)',
  badge: 'rgb(14 15 20 / 0.85)',
  badgeRim: 'rgb(255 255 255 / 0.3)',
  shade: 'rgb(10 12 18 / 0.55)',
  marker: '#7ee0a8',
  markerWash: 'rgb(126 224 168 / 0.08)',
  snap: '#ff7ac6',
  handle: '#ffffff',
} as const;

/** In CSS pixels. */
export const ICON_RADIUS = 9;
export const DOT_RADIUS = 1.5;

/** With more than this in view, marks would bury the picture and slow it: they are simplified or left out. */
export const CROWD = { icons: 150, dots: 2000, hulls: 5000, points: 40_000, radii: 12, outlines: 2000 };

/**
 * Builds paths from world points on a context scaled to CSS pixels. Points are projected here, in doubles:
 * the context's own transform is single precision, and would shake far from the origin.
 */
export interface Ink {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  /** What is on screen, with a margin, in world units. */
  readonly view: Box;
}

/** What tracing needs. Its context may be a `Path2D`, to keep. */
export type Pen = Omit<Ink, 'context'> & { readonly context: CanvasPath };

export function traceLine({ context, camera }: Ink, points: readonly Point[], closed: boolean): void {
  points.forEach((point, index) => {
    const { x, y } = toScreen(camera, point);
    if (index === 0) context.moveTo(x, y);
    else context.lineTo(x, y);
  });
  // Not closePath, whose cost in Chromium grows with the length of the whole path.
  if (closed && points[0]) {
    const { x, y } = toScreen(camera, points[0]);
    context.lineTo(x, y);
  }
}

/** Like `traceLine`, but leaves out the edges that lie wholly to one side of the view. Not for filling. */
export function traceVisible({ context, camera, view }: Pen, points: readonly Point[], closed: boolean): void {
  const { x, y, zoom } = camera;
  let joined = false;
  for (let index = 1; index < points.length + Number(closed); index++) {
    const from = points[index - 1];
    const to = points[index % points.length];
    const seen =
      Math.max(from[0], to[0]) >= view.minX &&
      Math.min(from[0], to[0]) <= view.maxX &&
      Math.max(from[1], to[1]) >= view.minY &&
      Math.min(from[1], to[1]) <= view.maxY;
    if (seen && !joined) context.moveTo((from[0] - x) * zoom, (from[1] - y) * zoom);
    if (seen) context.lineTo((to[0] - x) * zoom, (to[1] - y) * zoom);
    joined = seen;
  }
}

export function traceBox({ context, camera }: Ink, box: Box): void {
  const { x, y } = toScreen(camera, [box.minX, box.minY]);
  context.rect(x, y, (box.maxX - box.minX) * camera.zoom, (box.maxY - box.minY) * camera.zoom);
}

/** `radius` is in CSS pixels. */
export function traceCircle({ context, camera }: Ink, centre: Point, radius: number): void {
  const { x, y } = toScreen(camera, centre);
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export interface Style {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly number[];
  /** A dark rim, which keeps a light line readable on a brightly lit floor. */
  readonly rim?: boolean;
}

/** Paints a kept path, or as one path whatever `trace` adds. */
export function paint(
  { context }: Ink,
  { fill, stroke, width = 1, dash = [], rim }: Style,
  trace: Path2D | (() => void),
): void {
  const kept = typeof trace === 'function' ? undefined : trace;
  function outline(color: string, lineWidth: number): void {
    context.strokeStyle = color;
    context.lineWidth = lineWidth;
    if (kept) context.stroke(kept);
    else context.stroke();
  }
  context.beginPath();
  if (typeof trace === 'function') trace();
  context.setLineDash(dash);
  if (rim) outline(COLORS.shade, width + 2);
  if (fill) {
    context.fillStyle = fill;
    if (kept) context.fill(kept);
    else context.fill();
  }
  if (stroke) outline(stroke, width);
}
