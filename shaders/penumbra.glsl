// The signed share of a source that a wedge adds: see penumbra-share.ts.
// `turned` is the offset from the wedge's apex, along its axis and across it.
float penumbraShare(vec2 turned, vec4 cubic) {
  float sine = turned.y * inversesqrt(dot(turned, turned) + 1e-30);
  return cubic.x + sine * (cubic.y + sine * (cubic.z + sine * cubic.w));
}
