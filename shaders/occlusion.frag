precision highp float;

varying vec2 vOffset;
varying vec3 vColor;
varying vec3 vWall; // The line that ends this triangle: positive on the light's side.

float falloff(float t) {
  return 1.0 - t * t * (3.0 - 2.0 * t);
}

void main() {
  // The rasteriser snaps vertices to a subpixel grid, which can push a triangle over its wall.
  float reached = step(0.0, dot(vWall.xy, gl_FragCoord.xy) + vWall.z);
  // Snapping can also turn a sliver over. Its neighbours then overlap there, so it takes one of them back.
  float winding = gl_FrontFacing ? 1.0 : -1.0;
  gl_FragColor = vec4(vColor * (falloff(min(length(vOffset), 1.0)) * reached * winding), 0.0);
}
