precision highp float;

uniform sampler2D shape; // From zone-shape.frag.
uniform vec2 size;
uniform vec3 color;

// `t` is the distance to the nearest edge, in feathers.
float featherShare(float t) {
  return t * t * (3.0 - 2.0 * t);
}

void main() {
  vec4 found = texture2D(shape, gl_FragCoord.xy / size);
  gl_FragColor = vec4(color, 1.0) * (found.r * featherShare(1.0 - found.a));
}
