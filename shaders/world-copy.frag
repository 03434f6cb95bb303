// Copies a picture of the canvas's size. With SMOOTH, it blurs along edges, since WebGL 1 cannot multisample a target.
precision highp float;

uniform sampler2D picture; // Premultiplied.
uniform vec2 pixel;

float level(vec2 uv) {
  return dot(texture2D(picture, uv), vec4(0.3, 0.55, 0.15, 0.3));
}

void main() {
  vec2 uv = gl_FragCoord.xy * pixel;
  gl_FragColor = texture2D(picture, uv);
#ifdef SMOOTH
  // Each of these is the mean of four pixels.
  float rising = level(uv + 0.5 * pixel) - level(uv - 0.5 * pixel);
  float falling = level(uv + vec2(0.5, -0.5) * pixel) - level(uv + vec2(-0.5, 0.5) * pixel);
  vec2 along = vec2(falling - rising, rising + falling);
  float contrast = length(along);
  vec2 reach = along / max(contrast, 0.12) * pixel * 0.6;
  gl_FragColor = (gl_FragColor + texture2D(picture, uv + reach) + texture2D(picture, uv - reach)) / 3.0;
#endif
}
