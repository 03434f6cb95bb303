// A light's strength before shadows, as in shared/lighting. An offset is in radii, along the light's axis and across.
// A profile is the half length of a line, in radii, the outer and inner cosines of a spot, and the falloff's number.

float falloff(float t) {
  return 1.0 - t * t * (3.0 - 2.0 * t);
}

float falloffOf(float kind, float t) {
  if (t >= 1.0) return 0.0;
  if (kind < 0.5) return falloff(t);
  if (kind < 1.5) return 1.0 - t;
  if (kind < 2.5) return (1.0 - t) * (1.0 - t);
  if (kind < 3.5) return (1.0 - t * t) / (1.0 + 25.0 * t * t);
  return 1.0;
}

// Not smoothstep, which is undefined for the equal cosines of a sharp rim.
float spotShare(vec4 profile, float cosine) {
  float t = clamp(1.0 - (profile.z - cosine) / max(profile.z - profile.y, 1e-7), 0.0, 1.0);
  return t * t * (3.0 - 2.0 * t);
}

float profileShare(vec4 profile, vec2 offset) {
  float t = length(vec2(offset.x, max(abs(offset.y) - profile.x, 0.0)));
  return falloffOf(profile.w, t) * spotShare(profile, t > 1e-6 ? offset.x / t : 1.0);
}

vec2 cookiePoint(vec4 profile, vec2 offset) {
  return 0.5 + 0.5 * offset / vec2(1.0, 1.0 + profile.x);
}
