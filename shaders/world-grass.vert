attribute vec4 blade; // x and y in its patch, rank, facing.
attribute vec4 look; // Height share, tone, need, and the corner: −1 or 1 at the root, 0 at the tip.
attribute vec2 patchCorner;

uniform sampler2D soil; // A page: height in red and green, and the grass weight in blue.
uniform vec4 page; // Its corner, its side, and its cells a side.
uniform vec2 heights; // What 0 and the full 16 bits add up to.
uniform vec4 lens; // See Lens in grass-pass.ts.
uniform float isFlat, waterLevel, grassHeight;

varying vec3 vPoint, vNormal;
varying vec2 vRoot;
varying vec4 vLook; // From root to tip, tone, how far it is bent, and where it has the ground's colour.

float grassDensity(float pixelsPerMetre) {
  return clamp((pixelsPerMetre * pixelsPerMetre - 36.0) / (1024.0 - 36.0), 0.0, 1.0);
}

float bladeGrowth(float rank, float density) {
  return clamp((density - rank) / max(0.3 * density, 1e-6), 0.0, 1.0);
}

// Filtering would blend the two bytes of a height at 8 bits, so samples are blended here.
vec2 soilAt(vec2 cell) {
  vec3 texel = texture2D(soil, (cell + 0.5) / (page.w + 1.0)).rgb;
  return vec2(heights.x + heights.y * (256.0 * texel.r + texel.g) / 257.0, texel.b);
}

void main() {
  vec2 root = patchCorner + blade.xy;
  vec2 onPage = (root - page.xy) / page.z;
  vec2 away = root - lens.xy;
  float scale = lens.w / mix(length(vec3(away, lens.z)), 1.0, isFlat);
  vec2 cell = floor(onPage * page.w), along = onPage * page.w - cell;
  vec2 a = soilAt(cell), b = soilAt(cell + vec2(1.0, 0.0)), c = soilAt(cell + vec2(0.0, 1.0)), d = soilAt(cell + 1.0);
  vec2 ground = mix(mix(a, b, along.x), mix(c, d, along.x), along.y);

  float size = bladeGrowth(blade.z, grassDensity(scale)) * smoothstep(0.0, 0.15, ground.y - look.z);
  // A patch across a border is drawn once for each page, and each keeps its own blades.
  size *= step(waterLevel, ground.x) * step(0.0, min(onPage.x, onPage.y)) * (1.0 - step(1.0, max(onPage.x, onPage.y)));

  float tip = 1.0 - abs(look.w);
  float gust = gustAt(root);
  vec2 facing = vec2(cos(blade.w), sin(blade.w));
  vec2 bend = 0.38 * facing + wind * (0.1 + 0.5 * gust * gust + 0.08 * sin(4.0 * time + 5.0 * blade.w));
  vec3 stem = normalize(vec3(bend, 1.0)) * grassHeight * look.x;
  // Blades face the eye and widen as they thin out, or they would flicker between pixels.
  vec2 across = mix(normalize(vec2(-away.y, away.x) + 1e-4), vec2(1.0, 0.0), isFlat) * max(0.011, 0.55 / scale);

  vPoint = vec3(root, ground.x) + size * (tip * stem + vec3(look.w * across, 0.0));
  vNormal = normalize(vec3(a.x + c.x - b.x - d.x, a.x + b.x - c.x - d.x, 2.0 * page.z / page.w));
  vRoot = root;
  // A blade has the ground's colour where most of it shows: low down from above, and higher up in a thick sward.
  float usual = mix(0.33, 0.58, (1.0 - isFlat) * sqrt(grassDensity(scale)));
  vLook = vec4(tip * size, look.y, gust * gust * min(length(wind), 1.5), usual * size);
  gl_Position = project(vPoint, ground.x - 0.01 * isFlat);
}
