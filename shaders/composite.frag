// FLAT, OVEREXPOSURE and RADIUS are defined ahead of this file, so that each picture pays only for what it shows.
precision highp float;

uniform vec4 toLightmap; // Scale and shift from pixels to the lightmap's texture coordinates.
uniform vec3 ambient;
uniform float maxLuminosity;

#ifdef FLAT
uniform vec3 flatColor;
#else
uniform sampler2D background; // Alpha is how strongly the pixel takes light.
uniform vec2 pixel; // One pixel, in the background's texture coordinates.
#endif

#ifdef RADIUS
// Where each pixel is one texel, the second half of the blur happens here and saves a pass.
#define lightAt(uv) min(blurDown(uv), maxLuminosity)
#else
uniform sampler2D light; // Already clamped.
#define lightAt(uv) texture2D(light, uv).rgb
#endif

#ifdef OVEREXPOSURE
// The picture in grey, striped red where a channel passes white, and yellow where the light itself is clamped.
vec3 markOverexposure(vec3 color, vec3 lit) {
  float stripe = 0.75 + 0.25 * step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 12.0 + 0.04));
  // Half floats hold the limit only to one part in a thousand.
  if (max(lit.r, max(lit.g, lit.b)) >= maxLuminosity * 0.998) return vec3(1.0, 0.85, 0.1) * stripe;
  if (max(color.r, max(color.g, color.b)) > 1.002) return vec3(1.0, 0.15, 0.2) * stripe;
  return vec3(0.7 * dot(color, vec3(0.2126, 0.7152, 0.0722)));
}
#endif

void main() {
  vec3 lit = lightAt(gl_FragCoord.xy * toLightmap.xy + toLightmap.zw);
#ifdef FLAT
  vec3 color = flatColor * (ambient + lit);
#else
  vec4 surface = texture2D(background, gl_FragCoord.xy * pixel);
  vec3 color = surface.rgb * mix(vec3(1.0), ambient + lit, surface.a);
#endif
#ifdef OVEREXPOSURE
  color = markOverexposure(color, lit);
#endif
  gl_FragColor = vec4(color, 1.0);
}
