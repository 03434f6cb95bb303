// One sheet of ground. The lattice is shared; the rest is the sheet's own.
attribute vec3 lattice; // Column and row, and 1 on the skirt that hides cracks between sheets of unlike detail.
attribute vec3 relief; // Height, and its rise per metre along x and y.
attribute vec4 weights;

uniform vec3 sheet; // Its corner, and the metres between its points.
uniform float waterLevel;

varying vec3 vPoint;
varying vec2 vRise;
varying vec4 vWeights;

void main() {
  vPoint = vec3(sheet.xy + lattice.xy * sheet.z, relief.x);
  vRise = relief.yz;
  vWeights = weights;
  float height = max(relief.x, waterLevel) - lattice.z * 2.0 * sheet.z;
  gl_Position = project(vec3(vPoint.xy, height), height);
}
