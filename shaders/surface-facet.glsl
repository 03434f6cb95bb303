// Splits light by the side that it comes from, so that surface.glsl can recover its direction after the sum.
uniform vec2 facet; // One of three unit vectors, a third of a turn apart.

// STEEPEST and lightSlope are as in shared/lighting/relief.ts.
const float STEEPEST = 3.0;

vec2 lightSlope(vec2 toLight, float height) {
  return toLight / max(max(height, length(toLight) / STEEPEST), 1e-9);
}

// From 0 to 2. The three facets' shares average 1.
float facetShare(vec2 toLight, float height) {
  return 1.0 + dot(lightSlope(toLight, height), facet) / STEEPEST;
}
