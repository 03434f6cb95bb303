// One direction of the Gaussian that stops at hulls. RADIUS, in texels, is defined ahead of this file,
// so that the compiler unrolls the loop.
precision highp float;

uniform sampler2D light;
uniform sampler2D reach; // Free taps to the left, right, top and bottom, over 255.
uniform vec2 texel; // One texel, in texture coordinates.
uniform float weights[RADIUS + 1];

// `free` counts the taps against and along `stride` that no wall cuts off.
vec3 blur(vec2 uv, vec2 stride, vec2 free) {
  vec3 sum = texture2D(light, uv).rgb * weights[0];
  float total = weights[0];
  for (int i = 1; i <= RADIUS; i++) {
    vec3 back = texture2D(light, uv - stride * float(i)).rgb;
    vec3 forward = texture2D(light, uv + stride * float(i)).rgb;
    bvec2 kept = greaterThan(free, vec2(float(i) - 0.5));
    // Chosen and not multiplied: a sum can overflow a half float, and infinity times zero is not zero.
    sum += ((kept.x ? back : vec3(0.0)) + (kept.y ? forward : vec3(0.0))) * weights[i];
    total += (float(kept.x) + float(kept.y)) * weights[i];
  }
  return sum / total;
}

// Alpha passes on the free taps up and down, which spares the second direction a texture.
vec4 blurAcross(vec2 uv) {
  vec4 free = floor(texture2D(reach, uv) * 255.0 + 0.5);
  return vec4(clamp(blur(uv, vec2(texel.x, 0.0), free.xy), -65000.0, 65000.0), free.z * 32.0 + free.w);
}

vec3 blurDown(vec2 uv) {
#if RADIUS < 32
  float both = texture2D(light, uv).a;
  vec2 free = vec2(floor(both / 32.0), mod(both, 32.0));
#else
  // A half float cannot hold both counts.
  vec2 free = texture2D(reach, uv).zw * 255.0;
#endif
  return blur(uv, vec2(0.0, texel.y), free);
}
