// Red flips with each triangle of a fan, which leaves it 1 inside the zone. Alpha keeps the nearness of the nearest edge.
precision highp float;

// From an edge's middle, along it and across, and its half length, all in feathers. Then 1 for the fan, 0 for an edge.
varying vec4 vEdge;

void main() {
  float nearness = 1.0 - length(vec2(max(abs(vEdge.x) - vEdge.z, 0.0), vEdge.y));
  gl_FragColor = vEdge.w > 0.5 ? vec4(1.0, 0.0, 0.0, 0.0) : vec4(0.0, 0.0, 0.0, max(nearness, 0.0));
}
