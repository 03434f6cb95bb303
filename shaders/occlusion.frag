// One wedge of a light's fan. The triangle is a little too large, and is cut to size here: see fan.ts.
precision highp float;

varying vec2 vOffset;
varying vec3 vColor;
varying vec4 vSides; // Signed distances: past the first ray, past the second, short of the wall, ahead of the light.

float falloff(float t) {
  return 1.0 - t * t * (3.0 - 2.0 * t);
}

void main() {
  // Neighbours share a ray, so what one wedge subtracts here the next one adds.
  vec2 past = clamp(vSides.xy, 0.0, 1.0);
  float share = max(past.x - past.y, 0.0) * step(0.0, min(vSides.z, vSides.w));
  gl_FragColor = vec4(vColor * (falloff(min(length(vOffset), 1.0)) * share), 0.0);
}
