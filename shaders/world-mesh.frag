uniform sampler2D art; // Premultiplied.
uniform vec2 artSize;
varying vec2 vUv;

#ifndef CAST
uniform vec3 glow;
varying vec3 vPoint, vNormal, vColor, vFoot;

// Metres from a foot or a wall at which lamps are read: its own hull is dark inside.
const float PAST_TRUNK = 0.7, PAST_WALL = 0.3;

uniform vec4 reveal; // Where someone stands, the view's tilt, and 1 if anyone does.
// Metres: the height of a head, and the least and greatest radius of the ragged opening.
const float HEAD = 1.8, OPEN = 1.1, SHUT = 1.9;

// Whether this point lies between the camera and that someone: further down the map, or in a crown overhead.
bool hidesSomeone() {
  float height = vPoint.z - vFoot.z;
  bool inFront = vPoint.y > reveal.y;
#ifdef TREE
  inFront = inFront || height > HEAD;
#endif
  if (reveal.w == 0.0 || !inFront) return false;
  return distance(vPoint.xy - vec2(0.0, reveal.z * height), reveal.xy) < mix(OPEN, SHUT, noiseAt(4.0 * vPoint.xy));
}
#endif

void main() {
  vec4 texel = texture2D(art, vUv);
  // Mipmaps average thin leaves away, so the cut is made lower with each level.
  float level = log2(max(1.0, max(length(dFdx(vUv * artSize)), length(dFdy(vUv * artSize)))));
#ifdef CAST
  // A near shadow keeps its gaps, which dapple it.
  level = max(level - 3.0, 0.0);
#endif
  if (texel.a * (1.0 + 0.12 * level) < 0.5) discard;
#ifdef CAST
  gl_FragColor = vec4(1.0);
#else
#ifndef BIRD
  if (hidesSomeone()) discard;
#endif
  vec3 normal = normalize(vNormal);
  float facing = dot(normal, toSun);
  float share = sunShare(vPoint, facing < 0.0 ? -normal : normal);
#if defined(TREE)
  // Leaves pass light on, so it wraps round the crown and a little reaches into its shade.
  float sun = (0.2 + 0.8 * clamp(0.75 * facing + 0.3, 0.0, 1.0)) * mix(0.34, 1.15, share);
  // Each side takes the lamps on its side of the trunk.
  vec3 lamp = 1.2 * lampAt(vFoot.xy + PAST_TRUNK * normalize(normal.xy + vec2(0.0, 1e-3)));
  lamp = mix(0.55 * (lampAt(vFoot.xy + vec2(PAST_TRUNK, 0.0)) + lampAt(vFoot.xy - vec2(PAST_TRUNK, 0.0))), lamp, length(normal.xy));
#elif defined(BIRD)
  float sun = 0.4 + 0.6 * abs(facing);
  vec3 lamp = vec3(0.0);
#else
  float sun = max(facing, 0.0) * share;
  vec3 lamp = lampAt(vPoint.xy + PAST_WALL * normal.xy);
#endif
  // What faces up sees more of the sky, which keeps a shape's form in shade.
  vec3 albedo = vColor * texel.rgb / texel.a * (0.88 + 0.12 * normal.z);
  // A low sun is strong for the ground's sake. What is pale and faces it eases towards full brightness, and
  // keeps the sun's hue.
  vec3 burn = albedo * sunColor * sun / max(1.0 - albedo * (ambient + lamp), 0.05);
  sun /= pow(1.0 + pow(max(burn.r, max(burn.g, burn.b)) + 1e-4, 4.0), 0.25);
  gl_FragColor = shade(albedo, sunColor * sun, lamp, vPoint);
  gl_FragColor.rgb += glow;
#endif
}
