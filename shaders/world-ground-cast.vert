// One block of ground in a shadow map. Its heights are in an atlas, so that one call draws the blocks of every page.
attribute vec3 lattice; // Column and row, and 1 on the skirt that hides cracks between sheets of unlike detail.
attribute vec3 block; // Its corner, and the metres between its points.
attribute vec4 source; // Its first texel, the height of a texel of 0, and how much higher a full one is.

uniform highp sampler2D heights;
uniform float atlasSide;

void main() {
  vec2 bytes = texture2D(heights, (source.xy + lattice.xy + 0.5) / atlasSide).ra;
  float height = source.z + source.w * dot(bytes, vec2(256.0, 1.0) / 257.0);
  // Sunk a little, or a low sun would pick out the facets of a slope that is shaded as smooth.
  height -= (0.08 + 2.0 * lattice.z) * block.z;
  gl_Position = project(vec3(block.xy + lattice.xy * block.z, height), height);
}
