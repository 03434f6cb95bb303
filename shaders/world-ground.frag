// The ground's colour: lit if PERSPECTIVE is defined, and otherwise left for the composite to light.
uniform sampler2D materials; // See materials.ts.
uniform float materialTexels; // Across one repeat.
uniform vec3 toMaterial; // Shift, and repeats per metre.
uniform float shuffle; // 1 to hide repeats under patches of a turned copy, which would break up paving or furrows.
uniform float waterLevel;
uniform vec3 waterColor;

varying vec3 vPoint;
varying vec2 vRise;
varying vec4 vWeights;

// A block holds its material with half a repeat around it, so no level up to a texel per repeat reads a neighbour.
vec3 material(vec2 block, vec2 repeats, float level, float swap) {
  vec2 corner = block * 0.5 + 0.125;
  vec3 plain = texture2DLodEXT(materials, corner + fract(repeats) * 0.25, level).rgb;
  vec3 turned = texture2DLodEXT(materials, corner + fract(repeats.yx + vec2(0.37, 0.61)) * 0.25, level).rgb;
  return mix(plain, turned, swap);
}

vec3 splat(vec2 point, float footprint) {
  vec2 repeats = point * toMaterial.z + toMaterial.xy;
  float level = clamp(log2(footprint * toMaterial.z * materialTexels), 0.0, log2(materialTexels));
  float swap = shuffle * smoothstep(0.42, 0.58, broadNoise(point, 4.0));
  vec3 a = material(vec2(0.0, 0.0), repeats, level, swap);
  vec3 b = material(vec2(1.0, 0.0), repeats, level, swap);
  vec3 c = material(vec2(0.0, 1.0), repeats, level, swap);
  vec3 d = material(vec2(1.0, 1.0), repeats, level, swap);
  // Near to, materials meet along a ragged edge and not in a smear. A weight of 0 stays 0.
  float near = 1.0 - smoothstep(0.1, 0.6, footprint);
  vec2 rag = vec2(noiseAt(point * 2.0), noiseAt(point.yx * 2.0 + 40.0)) + vec2(noiseAt(point * 7.0), noiseAt(point.yx * 7.0)) * 0.6 - 0.8;
  vec4 share = max(vWeights, 0.0) * (1.0 + 0.55 * near * vec4(rag.x, -rag.x, rag.y, -rag.y));
  share = pow(share + 1e-4, vec4(1.5 + 2.0 * near));
  return (a * share.x + b * share.y + c * share.z + d * share.w) / dot(share, vec4(1.0)) * groundTint(point);
}

// Two trains of wavelets that cross, from 0 to 1.
float ripples(vec2 point) {
  vec2 bent = point + 0.35 * noiseAt(point + time * 0.2);
  return 0.5 * noiseAt(mat2(1.0, 1.0, -1.0, 3.0) * bent + time * vec2(0.3, 0.5)) + 0.5 * noiseAt(mat2(2.0, -1.0, 1.0, 3.0) * bent - time * vec2(0.4, 0.2));
}

vec3 underWater(vec3 bed, vec2 point, float depth, float footprint) {
  float near = 1.0 - smoothstep(0.08, 0.5, footprint);
  float ripple = ripples(point);
  vec3 shallows = mix(bed, bed * vec3(0.55, 0.9, 0.9) + waterColor * 0.35, smoothstep(0.0, 0.35, depth));
  vec3 color = mix(shallows, waterColor * mix(1.1, 0.72, smoothstep(1.0, 9.0, depth)), 1.0 - exp(-0.9 * depth));
  float net = pow(1.0 - abs(2.0 * ripple - 1.0), 9.0) * exp(-1.2 * depth);
  color += near * (0.09 * net + 0.07 * (ripple - 0.5) + 0.1 * smoothstep(0.74, 0.84, ripple));
  float lap = 0.045 + 0.025 * sin(time * 1.3 + 6.0 * broadNoise(point, 8.0));
  return mix(color, vec3(0.93, 0.96, 0.95), near * 0.6 * (1.0 - smoothstep(0.0, lap, depth + 0.08 * (ripple - 0.5))));
}

void main() {
  vec2 point = vPoint.xy;
  float alongX = length(dFdx(point));
  float alongY = length(dFdy(point));
  // Metres a pixel. Ground seen edge on would blur if the longer side alone counted.
  float footprint = max(sqrt(alongX * alongY), 0.4 * max(alongX, alongY));
  float depth = waterLevel - vPoint.z;
  float wet = clamp(depth / max(fwidth(depth), 1e-5) + 0.5, 0.0, 1.0);
  vec3 color = splat(point, footprint) * (1.0 - 0.22 * smoothstep(-0.22, -0.04, depth));
  if (wet > 0.0) color = mix(color, underWater(color, point, max(depth, 0.0), footprint), wet);
#ifdef PERSPECTIVE
  vec3 surface = vec3(point, max(vPoint.z, waterLevel));
  vec3 normal = normalize(vec3(-vRise * (1.0 - wet), 1.0));
  vec3 sun = sunColor * sunShare(surface, normal);
  color *= lightOn(sun * max(dot(normal, toSun), 0.0), lampAt(point), surface);
  if (wet > 0.0) {
    vec2 tilt = (vec2(ripples(point), ripples(point + 17.0)) - 0.5) * 0.3 / (1.0 + 2.0 * footprint);
    vec3 mirrored = reflect(normalize(surface - eye), normalize(vec3(tilt, 1.0)));
    mirrored.z = abs(mirrored.z);
    float clear = wet * smoothstep(0.0, 0.3, depth);
    color = mix(color, skyColor(mirrored), clear * (0.04 + 0.7 * pow(1.0 - mirrored.z, 5.0)));
    color += clear * sun * pow(max(dot(mirrored, toSun), 0.0), 250.0);
  }
  color = hazed(color, surface);
#endif
  gl_FragColor = vec4(color, 1.0);
}
