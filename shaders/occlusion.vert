// PROFILE, PENUMBRA, ENTRY and RELIEF are defined ahead of this file. occlusion.frag says what each value means.
attribute vec4 place; // In texels from the target's top-left corner, and then the offset from the light.
attribute vec3 color;
attribute vec4 sides;

uniform vec2 size;

varying vec2 vOffset;
varying vec3 vColor;
varying vec4 vSides;

#ifdef PROFILE
attribute vec4 profile;
varying vec4 vProfile;
#endif
#ifdef PENUMBRA
attribute vec3 fromApex;
attribute vec4 cubic;
varying vec3 vFromApex;
varying vec4 vCubic;
#endif
#ifdef ENTRY
attribute vec4 entry;
varying vec4 vEntry;
#endif
#ifdef RELIEF
attribute vec3 toLight;
varying vec3 vToLight;
#endif

void main() {
  vOffset = place.zw;
  vColor = color;
  vSides = sides;
#ifdef PROFILE
  vProfile = profile;
#endif
#ifdef PENUMBRA
  vFromApex = fromApex;
  vCubic = cubic;
#endif
#ifdef ENTRY
  vEntry = entry;
#endif
#ifdef RELIEF
  vToLight = toLight;
#endif
  gl_Position = vec4(place.xy / size * 2.0 - 1.0, 0.0, 1.0);
}
