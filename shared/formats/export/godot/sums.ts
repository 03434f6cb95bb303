// Godot adds its lights up without Gloam's clamp.
import { exposureAt, exposureGrid } from '../../../lighting/exposure';
import { LightField } from '../../../lighting/field';
import { splitByMode } from '../../../lighting/modes';
import type { Scene } from '../../../scene/schema';
import type { ExportWarning } from '../exporter';
import { warnAbout } from '../warnings';

/** Names the brightest light at the first place found where several of Godot's lights together pass the limit. */
export function sumWarnings(scene: Scene): ExportWarning[] {
  const live = new Set(splitByMode(scene).live);
  // Baked lights without a group are one page, which is clamped.
  if (live.size === 0 && scene.lights.every(({ group }) => group === undefined)) return [];
  const limit = scene.lighting.maxLuminosity;
  const field = new LightField();
  field.sync(scene);
  const lights = new Map(scene.lights.map((light) => [light.id, light]));
  const { bounds, centreOf } = exposureGrid(scene, field);
  for (let cell = 0; cell < bounds.length; cell++) {
    if (bounds[cell] <= limit) continue;
    const at = centreOf(cell);
    const { total, shares } = exposureAt(at, field, scene.groups);
    if (Math.max(...total) <= limit) continue;
    const parts = shares.flatMap(({ id }) => lights.get(id) ?? []);
    // A live light or a group that passes it alone has a warning of its own.
    if (new Set(parts.map((light) => (live.has(light) ? light : light.group))).size < 2) continue;
    const place = at.map(Math.round).join(', ');
    return [warnAbout('Light', parts[0], `and others add up past maxLuminosity at (${place}), which Godot ignores.`)];
  }
  return [];
}
