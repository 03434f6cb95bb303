// The walls and tops of hulls that have a height.
attribute vec3 position;

varying vec3 vPoint;
varying vec2 vRise;

void main() {
  vPoint = position;
  vRise = vec2(0.0);
  gl_Position = project(position, position.z);
}
