// Each name that is tested here is defined ahead of this file, so that a picture pays only for what it shows.
precision highp float;

uniform vec4 toLightmap; // Scale and shift from pixels to the lightmap's texture coordinates.
uniform vec2 texels; // The lightmap's size.
uniform vec2 pixel; // One pixel, in the texture coordinates of the background and the surfaces.
uniform float maxLuminosity;

uniform sampler2D baked; // The sum of the pages, on the lightmap's grid.
uniform vec3 ambient;
uniform sampler2D zones; // The ambient light, on the lightmap's grid.
uniform vec3 flatColor;
uniform sampler2D background; // Alpha is how strongly the pixel takes light.
uniform sampler2D relief; // See relief.ts.
uniform vec4 toRelief;
uniform sampler2D standing;
uniform sampler2D emissive;
uniform sampler2D sun;
uniform float bands;

#ifdef RADIUS
// Where each pixel is one texel, the second half of the blur happens here and saves a pass.
#define lightAt(uv) blurDown(uv)
#else
uniform sampler2D light;
#define lightAt(uv) texture2D(light, uv).rgb
#endif

float brightest(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

// A 4 × 4 Bayer pattern of thresholds between 0 and 1. The lightmap moves by multiples of 4, so it holds still.
float ditherAt(vec2 texel) {
  vec4 bits = mod(floor(vec4(texel, texel / 2.0)), 2.0);
  vec2 ranks = mod(2.0 * bits.xz + 3.0 * bits.yw, 4.0);
  return (4.0 * ranks.x + ranks.y + 0.5) / 16.0;
}

// Steps the brightest channel and scales the others with it. Stepping each alone would ring a light with false hues.
vec3 banded(vec3 lit, float threshold) {
  float level = brightest(lit);
  return lit * (floor(level * bands + threshold) / (bands * max(level, 1e-6)));
}

// The picture in grey, striped red where a channel passes white, and yellow where the light itself is clamped.
vec3 markOverexposure(vec3 color, vec3 lit) {
  float stripe = 0.75 + 0.25 * step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 12.0 + 0.04));
  // Half floats hold the limit only to one part in a thousand.
  if (brightest(lit) >= maxLuminosity * 0.998) return vec3(1.0, 0.85, 0.1) * stripe;
  if (brightest(color) > 1.002) return vec3(1.0, 0.15, 0.2) * stripe;
  return vec3(0.7 * dot(color, vec3(0.2126, 0.7152, 0.0722)));
}

void main() {
  vec2 onCanvas = gl_FragCoord.xy * pixel;
  vec2 uv = gl_FragCoord.xy * toLightmap.xy + toLightmap.zw;
#if defined(PIXEL_LOCK) || defined(DITHER)
  // The small shift is that of sprite.frag, so a pixel between two texels takes light from the one whose art it shows.
  vec2 texel = floor(uv * texels + 0.002);
#endif
#ifdef PIXEL_LOCK
  uv = (texel + 0.5) / texels;
#endif
#ifdef DITHER
  float threshold = ditherAt(texel);
#else
  float threshold = 0.5;
#endif

  vec3 lit = lightAt(uv);
#ifdef RELIEF
#ifdef PIXEL_LOCK
  vec4 bumps = texture2D(relief, uv);
#else
  vec4 bumps = texture2D(relief, gl_FragCoord.xy * toRelief.xy + toRelief.zw);
#endif
  // Where the blur or a negative light has dimmed the light, the bumps dim with it.
  lit += bumps.rgb * clamp((lit.r + lit.g + lit.b) / max(bumps.a, 1e-4), 0.0, 1.0);
#endif
#ifdef BAKED
  lit += texture2D(baked, uv).rgb;
#endif
#ifdef STANDING
  vec4 atFoot = texture2D(standing, onCanvas);
  lit = lit * (1.0 - atFoot.a) + atFoot.rgb;
#endif
#ifdef SUN
  // The sun is a group of its own, so negative lights take nothing from it.
  lit = max(lit, 0.0) + texture2D(sun, onCanvas).rgb;
#endif
  lit = clamp(lit, 0.0, maxLuminosity);
#ifdef BANDS
  lit = banded(lit, threshold);
#endif
#ifdef ZONES
  vec3 total = texture2D(zones, uv).rgb + lit;
#else
  vec3 total = ambient + lit;
#endif

#ifdef FLAT
  vec3 color = flatColor * total;
#else
  vec4 surface = texture2D(background, onCanvas);
  vec3 color = surface.rgb * mix(vec3(1.0), total, surface.a);
#endif
#ifdef EMISSIVE
  color += texture2D(emissive, onCanvas).rgb;
#endif
#if defined(DITHER) && !defined(BANDS)
  // Under half a byte's step each way, so black stays black.
  color += (threshold - 0.5) / 255.0;
#endif
#ifdef OVEREXPOSURE
  color = markOverexposure(color, lit);
#endif
  gl_FragColor = vec4(color, 1.0);
}
