// Triangles that cover the viewport, or parts of it. Fragment shaders place themselves with gl_FragCoord.
attribute vec2 corner;

void main() {
  gl_Position = vec4(corner, 0.0, 1.0);
}
