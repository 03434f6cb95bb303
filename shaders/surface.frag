// Draws a quad into one of the targets of surfaces.ts. NORMALS, EMISSIVE or STANDING is defined ahead of
// this file, and TILTS for all but EMISSIVE.
uniform sampler2D map;
uniform bool mapped;
uniform bool finished; // The image is a page of tiles, which holds this target's values already.

#ifdef TILTS
varying vec3 vAcross; // What a tilt towards the image's right adds.
varying vec3 vDown;
#endif

// Maps have green upwards, and the world has y downwards. A transparent pixel of a map is flat.
vec3 normalOf(vec4 texel) {
  if (!mapped || texel.a == 0.0) return vec3(0.0, 0.0, 1.0);
  vec3 normal = (texel.rgb / texel.a * 255.0 - 128.0) / 127.0;
  return normalize(vec3(normal.x, -normal.y, max(normal.z, 0.001)));
}

void main() {
  vec2 uv = artPoint();
  vec4 art = texture2D(image, uv);
  vec4 texel = texture2D(map, uv);
#ifdef EMISSIVE
  vec3 value = finished ? art.rgb : mapped ? texel.rgb * art.a : vec3(0.0);
  value *= vTint.rgb;
#else
  vec3 normal = normalOf(texel);
  vec3 value = vAcross * normal.x + vDown * normal.y + vTint.rgb * normal.z;
#ifdef NORMALS
  value.xy = (value.xy * 127.0 + 128.0) / 255.0;
#endif
  value = (finished ? art.rgb : max(value, 0.0) * art.a) * vTint.a;
#endif
  gl_FragColor = vec4(value, art.a * vTint.a);
}
