// One wedge of a light. The triangle is a little too large, and is cut to size here: see fan.ts.
// PROFILE, COOKIE, PENUMBRA, ENTRY and RELIEF are defined ahead of this file, with the functions that they call.
varying vec2 vOffset; // From the light, in radii.
varying vec3 vColor;
varying vec4 vSides; // Signed distances: past the first ray, past the second, short of the wall, ahead of the apex.

#ifdef PROFILE
varying vec4 vProfile;
#endif
#ifdef COOKIE
uniform sampler2D cookie; // Premultiplied.
#endif
#ifdef PENUMBRA
varying vec3 vFromApex; // The offset, and its part across the wedge's axis.
varying vec4 vCubic;
#endif
#ifdef ENTRY
varying vec4 vEntry; // The offset from the apex, in depths. Then how far past the near side, and past the apex.

float wallFade(float t) {
  float left = max(1.0 - t, 0.0);
  return left * left;
}
#endif
#ifdef RELIEF
varying vec3 vToLight;
uniform sampler2D normals;
uniform vec4 toNormals; // Scale and shift from the target's texels to texture coordinates.
#endif

void main() {
  // Neighbours share a ray, so what one wedge subtracts here the next one adds.
  vec2 past = clamp(vSides.xy, 0.0, 1.0);
  float share = max(past.x - past.y, 0.0) * step(0.0, min(vSides.z, vSides.w));
#ifdef PROFILE
  share *= profileShare(vProfile, vOffset);
#else
  share *= falloff(min(length(vOffset), 1.0));
#endif
#ifdef PENUMBRA
  share *= penumbraShare(vFromApex.xy, vFromApex.z, vCubic);
#endif
#ifdef ENTRY
  share *= step(0.0, vEntry.z) * wallFade(length(vEntry.xy) * clamp(vEntry.z / max(vEntry.w, 1e-6), 0.0, 1.0));
#endif
  vec3 light = vColor * share;
#ifdef COOKIE
  light *= texture2D(cookie, cookiePoint(vProfile, vOffset)).rgb;
#endif
#ifdef RELIEF
  float shade = normalShade(texture2D(normals, gl_FragCoord.xy * toNormals.xy + toNormals.zw), vToLight);
  gl_FragColor = vec4(light * (shade - 1.0), light.r + light.g + light.b);
#else
  gl_FragColor = vec4(light, 0.0);
#endif
}
