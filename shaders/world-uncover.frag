// Clears the grass from wherever a sprite or a tile has changed the bare ground.
precision highp float;

uniform sampler2D ground;
uniform sampler2D background;
uniform vec2 pixel;

void main() {
  vec2 uv = gl_FragCoord.xy * pixel;
  if (distance(texture2D(ground, uv).rgb, texture2D(background, uv).rgb) < 0.006) discard;
  gl_FragColor = vec4(0.0);
}
