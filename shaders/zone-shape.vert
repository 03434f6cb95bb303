attribute vec2 position; // In texels from the lightmap's top-left corner.
attribute vec4 edge;

uniform vec2 size;

varying vec4 vEdge;

void main() {
  vEdge = edge;
  gl_Position = vec4(position / size * 2.0 - 1.0, 0.0, 1.0);
}
