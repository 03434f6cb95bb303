uniform vec2 wind; // Its direction, times its strength.
uniform vec4 gustWaves; // Two wave vectors, which repeat with the view's origin.

// From about 0 in a lull to 1. Gusts roll downwind, in fronts that the second wave bends.
float gustAt(vec2 point) {
  float bend = sin(dot(point, gustWaves.zw) + 0.4 * time);
  return 0.5 + 0.5 * sin(dot(point, gustWaves.xy) - 1.6 * time + 1.3 * bend);
}
