// One direction of the Gaussian that stops at hulls. RADIUS, in texels, is defined ahead of this file,
// so that the compiler unrolls the loop.
precision highp float;

uniform sampler2D light;
uniform sampler2D reach; // Free taps to the left, right, top and bottom, over 255.
uniform vec2 texel; // One texel, in texture coordinates.
uniform float weights[RADIUS + 1];

// A sum can overflow a half float, and infinity times the zero weight of a dropped tap is not zero.
// Only the first direction reads such sums. `raw` is a constant, so the compiler drops the other branch.
vec3 tap(vec2 uv, bool raw) {
  vec3 value = texture2D(light, uv).rgb;
  return raw ? max(min(value, 65000.0), -65000.0) : value;
}

// `free` is the part of `reach` for taps against and along `stride`.
vec3 blur(vec2 uv, vec2 stride, vec2 free, bool raw) {
  vec3 sum = tap(uv, raw) * weights[0];
  float total = weights[0];
  for (int i = 1; i <= RADIUS; i++) {
    vec2 weight = weights[i] * step((float(i) - 0.5) / 255.0, free);
    sum += tap(uv - stride * float(i), raw) * weight.x + tap(uv + stride * float(i), raw) * weight.y;
    total += weight.x + weight.y;
  }
  return sum / total;
}

vec3 blurAcross(vec2 uv) {
  return blur(uv, vec2(texel.x, 0.0), texture2D(reach, uv).xy, true);
}

vec3 blurDown(vec2 uv) {
  return blur(uv, vec2(0.0, texel.y), texture2D(reach, uv).zw, false);
}
