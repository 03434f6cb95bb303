import { type Emitter, LightField } from '../../lighting/field';
import { passedShare } from '../../lighting/probe';
import { profileShare } from '../../lighting/profile';
import type { Rgb } from '../../scene/color';
import { HULL_DEFAULTS } from '../../scene/defaults';
import type { Hull, Light, Scene } from '../../scene/schema';
import { edgesIn } from './buckets';
import { eachFace, type Walls } from './walls';

/** What a light's cookie multiplies it by, at a point relative to the light. */
export type CookieSampler = (emitter: Emitter, x: number, y: number) => Rgb;

/** The light that falls straight from the lamps on the walls. */
export class DirectLight {
  private readonly field = new LightField();
  private readonly hulls: readonly Hull[];
  private readonly scene: Scene;
  private readonly walls: Walls;
  private readonly cookieAt: CookieSampler;

  constructor(scene: Scene, walls: Walls, cookieAt: CookieSampler) {
    this.scene = scene;
    this.walls = walls;
    this.cookieAt = cookieAt;
    // A lit wall shows its top. That light must not be reflected about inside it.
    this.hulls = scene.hulls.map((hull) => (hull.inside ? { ...hull, inside: 'dark' } : hull));
  }

  /** For each face, the RGB sum of light × cos(incidence). Negative lights take it down to 0 at most. */
  received(lights: readonly Light[]): Float32Array {
    const { field, walls } = this;
    const { origin, lighting } = this.scene;
    const received = new Float32Array(6 * walls.patchEnds.length);
    const minX = origin[0] + walls.x * lighting.texelSize;
    const minY = origin[1] + walls.y * lighting.texelSize;
    const side = walls.side * lighting.texelSize;
    field.sync({ lights, hulls: this.hulls });
    const box = { minX, minY, maxX: minX + walls.columns * side, maxY: minY + walls.rows * side };
    for (const emitter of field.emittersIn(box)) {
      this.addEmitter(received, emitter);
      field.forget(emitter);
    }
    return received.map((value) => Math.max(0, value));
  }

  private addEmitter(received: Float32Array, emitter: Emitter): void {
    const { walls, hulls, field, cookieAt } = this;
    const [left, top] = this.scene.origin;
    const { texelSize } = this.scene.lighting;
    const { axisX, axisY, halfLength } = emitter.profile ?? { axisX: 1, axisY: 0, halfLength: 0 };
    const color = [emitter.red, emitter.green, emitter.blue];
    const box = {
      minX: (emitter.minX - left) / texelSize,
      minY: (emitter.minY - top) / texelSize,
      maxX: (emitter.maxX - left) / texelSize,
      maxY: (emitter.maxY - top) / texelSize,
    };
    for (const edge of edgesIn(walls, box)) {
      // Light that passes through a hull is not also reflected by it.
      if (((hulls[walls.hulls[edge]].mask ?? HULL_DEFAULTS.mask) & emitter.mask) === 0) continue;
      eachFace(walls, edge, (face, u, v, normalX, normalY) => {
        const x = u * texelSize + (left - emitter.x);
        const y = v * texelSize + (top - emitter.y);
        // A line light shines from its nearest point.
        const along = Math.max(-halfLength, Math.min(halfLength, y * axisX - x * axisY));
        const backX = -along * axisY - x;
        const backY = along * axisX - y;
        const facing = backX * normalX + backY * normalY;
        if (facing <= 0) return;
        const strength = (profileShare(emitter, x, y) * facing) / Math.sqrt(backX * backX + backY * backY);
        if (strength === 0) return;
        const share = passedShare(field.regions(emitter), x, y);
        const cookie = emitter.profile?.cookie === undefined ? undefined : cookieAt(emitter, x, y);
        for (let i = 0; i < 3; i++) received[3 * face + i] += color[i] * strength * share[i] * (cookie?.[i] ?? 1);
      });
    }
  }
}
