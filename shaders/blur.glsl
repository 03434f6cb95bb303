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

// `free` counts the taps against and along `stride` that no wall cuts off.
vec3 blur(vec2 uv, vec2 stride, vec2 free, bool raw) {
  vec3 sum = tap(uv, raw) * weights[0];
  float total = weights[0];
  for (int i = 1; i <= RADIUS; i++) {
    vec2 weight = weights[i] * step(float(i) - 0.5, free);
    sum += tap(uv - stride * float(i), raw) * weight.x + tap(uv + stride * float(i), raw) * weight.y;
    total += weight.x + weight.y;
  }
  return sum / total;
}

// Alpha passes on the free taps up and down, which spares the second direction a texture.
vec4 blurAcross(vec2 uv) {
  vec4 free = floor(texture2D(reach, uv) * 255.0 + 0.5);
  return vec4(blur(uv, vec2(texel.x, 0.0), free.xy, true), free.z * 32.0 + free.w);
}

vec3 blurDown(vec2 uv) {
#if RADIUS < 32
  float both = texture2D(light, uv).a;
  vec2 free = vec2(floor(both / 32.0), mod(both, 32.0));
#else
  // A half float cannot hold both counts.
  vec2 free = texture2D(reach, uv).zw * 255.0;
#endif
  return blur(uv, vec2(0.0, texel.y), free, false);
}
