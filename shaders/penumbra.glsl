// The signed share of a source that a wedge adds: see penumbra-share.ts.
// `offset` is from the wedge's apex, and `across` is cross(axis, offset).
float penumbraShare(vec2 offset, float across, vec4 cubic) {
  float sine = clamp(across * inversesqrt(dot(offset, offset) + 1e-30), -1.0, 1.0);
  return cubic.x + sine * (cubic.y + sine * (cubic.z + sine * cubic.w));
}
