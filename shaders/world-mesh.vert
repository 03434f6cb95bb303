attribute vec3 position, normal, color;
attribute vec2 uv;
attribute float flex;
attribute vec4 foot; // Where the instance stands, and its scale.
attribute vec4 pose; // Heading and bank in radians, flap from −1 to 1, and metres above the foot.
attribute vec3 tint;

varying vec2 vUv;
#ifndef CAST
varying vec3 vPoint, vNormal, vColor, vFoot;
#endif

vec2 turned(vec2 v, float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * v;
}

void main() {
  vec3 local = position;
#ifdef BIRD
  local.z += flex * pose.z;
  local.yz = turned(local.yz, -pose.y);
#endif
  vec3 point = foot.xyz + vec3(turned(local.xy, pose.x) * foot.w, local.z * foot.w + pose.w);
  vUv = uv;
#ifndef CAST
  // Shadows are looked up where the point rests, as they were cast, so that they sway with the leaves.
  vPoint = point;
  vNormal = vec3(turned(normal.xy, pose.x), normal.z);
  vColor = color * tint;
  vFoot = foot.xyz;
#ifdef TREE
  float flutter = sin(3.1 * time + dot(position, vec3(1.7, 2.3, 1.1)) + 7.0 * pose.x);
  point.xy += wind * flex * (0.16 * gustAt(foot.xy) + 0.035 * flutter);
#endif
#endif
  gl_Position = project(point, foot.z);
}
