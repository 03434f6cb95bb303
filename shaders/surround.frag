precision highp float;

uniform vec4 inside; // Left, bottom, right and top of the scene, in the canvas's pixels.

const vec4 VEIL = vec4(vec3(14.0, 15.0, 20.0) / 255.0, 0.55);

void main() {
  if (all(greaterThan(gl_FragCoord.xy, inside.xy)) && all(lessThan(gl_FragCoord.xy, inside.zw))) discard;
  gl_FragColor = VEIL;
}
