// STEEPEST and lightSlope are as in renderer/engine/sprite-light.ts.
const float STEEPEST = 3.0;

vec2 lightSlope(vec3 toLight) {
  return toLight.xy / max(max(toLight.z, length(toLight.xy) / STEEPEST), 1e-9);
}

// Lambert's cosine for a texel of the normals target, over that for flat ground. `toLight` is in any one unit.
float normalShade(vec4 normalTexel, vec3 toLight) {
  // Flat lies between two bytes, and maps use either, so one step each way still counts as flat.
  vec2 steps = normalTexel.xy * 255.0 - 128.0;
  vec2 tilt = (steps - clamp(steps, -1.0, 1.0)) / 126.0;
  return max(normalTexel.z + dot(tilt, lightSlope(toLight)), 0.0);
}
