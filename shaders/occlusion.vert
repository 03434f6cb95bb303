attribute vec2 position; // In texels from the lightmap's top-left corner.
attribute vec2 offset; // From the light, in radii.
attribute vec3 color;
attribute vec4 sides;

uniform vec2 size;

varying vec2 vOffset;
varying vec3 vColor;
varying vec4 vSides;

void main() {
  vOffset = offset;
  vColor = color;
  vSides = sides;
  gl_Position = vec4(position / size * 2.0 - 1.0, 0.0, 1.0);
}
