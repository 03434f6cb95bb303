// Ahead of every fragment shader of the outdoor world. Points are metres: x and y from the view's origin, z from 0.
uniform float time; // Seconds.
uniform vec3 toSun;
uniform vec3 sunColor;

// A shadow map, its projection to (column, row, depth from 0 to 1), and its size. A size of 0 means that there is none.
uniform sampler2D nearMap;
uniform mat4 toNearMap;
uniform vec2 nearSize;
uniform sampler2D farMap;
uniform mat4 toFarMap;
uniform vec2 farSize;
uniform sampler2D movingMap; // Birds, through the near map's projection.
uniform bool hasMoving;

uniform sampler2D liveLamps;
uniform sampler2D bakedLamps;
uniform sampler2D zones;
uniform bool hasZones;
uniform vec4 toLamps; // Scale and shift to the texture coordinates of those three.
uniform vec3 ambient;
uniform float maxLuminosity;
uniform bool unlit;

uniform vec3 eye;
uniform float sight; // How far the 3D view reaches; 0 in the flat one.
uniform vec3 horizonColor;
uniform vec3 zenithColor;

// Nine comparisons, weighted by a quadratic spline so that an edge is smooth between texels. Each is made against
// the surface's own plane, which needs next to no bias: no acne, and a shadow starts at its caster's foot.
float shareIn(sampler2D map, vec2 size, vec3 at, vec2 slope) {
  vec2 middle = floor(at.xy) + 0.5;
  vec2 off = at.xy - middle;
  vec2 before = 0.5 * (0.5 - off) * (0.5 - off);
  vec2 after = 0.5 * (0.5 + off) * (0.5 + off);
  vec3 across = vec3(before.x, 1.0 - before.x - after.x, after.x);
  vec3 down = vec3(before.y, 1.0 - before.y - after.y, after.y);
  float share = 0.0;
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 3; column++) {
      vec2 tap = middle + vec2(float(column - 1), float(row - 1));
      share += across[column] * down[row] * step(at.z + dot(tap - at.xy, slope), texture2D(map, tap / size).r);
    }
  }
  return share;
}

// The point in a map, and how its plane's depth changes from texel to texel.
vec3 placeIn(mat4 toMap, vec3 point, vec3 normal, out vec2 slope) {
  vec3 across = vec3(toMap[0].x, toMap[1].x, toMap[2].x);
  vec3 up = vec3(toMap[0].y, toMap[1].y, toMap[2].y);
  float depthPerMetre = length(vec3(toMap[0].z, toMap[1].z, toMap[2].z));
  slope = vec2(dot(normal, across) / dot(across, across), dot(normal, up) / dot(up, up));
  // A rasteriser snaps corners to a sixteenth of a texel or finer, and a curved surface leaves its plane.
  float lift = 0.15 * length(slope) + 0.002;
  slope *= depthPerMetre / max(dot(normal, toSun), 0.02);
  return (toMap * vec4(point + normal * lift + toSun * 0.004, 1.0)).xyz;
}

// 1 well inside a map, falling to 0 at its border.
float cover(vec2 size, vec2 at) {
  vec2 inside = min(at, size - at);
  return clamp((min(inside.x, inside.y) - 2.0) / (sight > 0.0 ? 48.0 : 1.0), 0.0, 1.0);
}

// How much of the sun reaches a point. `normal` is on the sun's side of the surface.
float sunShare(vec3 point, vec3 normal) {
  if (nearSize.x == 0.0) return 1.0;
  vec2 slope;
  vec3 at = placeIn(toNearMap, point, normal, slope);
  float near = cover(nearSize, at.xy);
  float share = 0.0;
  if (near > 0.0) {
    share = near * shareIn(nearMap, nearSize, at, slope);
    if (hasMoving) share *= shareIn(movingMap, nearSize, at, slope);
  }
  if (near == 1.0) return share;
  if (farSize.x == 0.0) return share + 1.0 - near;
  at = placeIn(toFarMap, point, normal, slope);
  return share + (1.0 - near) * mix(1.0, shareIn(farMap, farSize, at, slope), cover(farSize, at.xy));
}

vec3 lampAt(vec2 point) {
  vec2 uv = point * toLamps.xy + toLamps.zw;
  vec2 inside = min(uv, 1.0 - uv);
  if (min(inside.x, inside.y) <= 0.0) return vec3(0.0);
  // Negative lights take nothing from the sun.
  return max(texture2D(liveLamps, uv).rgb + texture2D(bakedLamps, uv).rgb, 0.0);
}

vec3 skyColor(vec3 direction) {
  float towardsSun = max(dot(direction, toSun), 0.0);
  vec3 sky = mix(zenithColor, horizonColor, pow(1.0 - clamp(direction.z, 0.0, 1.0), 4.0));
  return sky + sunColor * (0.16 * pow(towardsSun, 6.0) + 0.3 * pow(towardsSun, 90.0));
}

// Distance fades into the sky, wholly so where the world ends.
vec3 hazed(vec3 color, vec3 point) {
  if (sight == 0.0) return color;
  float away = distance(point, eye) / sight;
  return mix(color, skyColor(normalize(point - eye)), max(1.0 - exp(-1.1 * away), smoothstep(0.7, 1.0, away)));
}

// The composite's sum, for what is not drawn through it.
vec3 lightOn(vec3 sun, vec3 lamp, vec3 point) {
  if (unlit) return vec3(1.0);
  vec3 around = hasZones ? texture2D(zones, point.xy * toLamps.xy + toLamps.zw).rgb : ambient;
  return around + clamp(sun + lamp, 0.0, maxLuminosity);
}

vec4 shade(vec3 albedo, vec3 sun, vec3 lamp, vec3 point) {
  return vec4(hazed(albedo * lightOn(sun, lamp, point), point), 1.0);
}
