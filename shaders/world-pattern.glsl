// Patterns that are fixed to the world. Points are metres from the view's origin.
uniform sampler2D noiseCells; // 256 × 256 random bytes.
uniform vec2 broadShift; // The origin, less a multiple of 64 periods.

// Smooth noise from 0 to 1, with one cell to a unit.
float noiseAt(vec2 point) {
  vec2 inCell = fract(point);
  return texture2D(noiseCells, (mod(floor(point), 256.0) + inCell * inCell * (3.0 - 2.0 * inCell) + 0.5) / 256.0).r;
}

// `cell` is a power of two, up to 64 m. The whole-number matrix turns the lattice off the axes and keeps its period.
float broadNoise(vec2 point, float cell) {
  return noiseAt(mat2(1.0, 1.0, -1.0, 1.0) * (point + broadShift) / cell);
}

// Warm and cool drifts across the ground, which hide the repeats of its texture.
vec3 groundTint(vec2 point) {
  vec2 bent = point + 3.0 * broadNoise(point + 5.0, 4.0);
  float warmth = 0.5 * broadNoise(bent, 64.0) + 0.35 * broadNoise(bent + 11.0, 16.0) + 0.15 * broadNoise(point, 2.0);
  float lushness = 0.6 * broadNoise(bent + 37.0, 8.0) + 0.4 * broadNoise(point + 23.0, 2.0);
  return mix(vec3(0.84, 0.92, 0.98), vec3(1.17, 1.05, 0.98), smoothstep(0.25, 0.75, warmth)) * (0.88 + 0.22 * lushness);
}
