// A hull in the 3D view, in pale stone. The courses give a walker its scale, and show it slide by.
varying vec3 vPoint;

const vec2 STONE = vec2(0.5, 0.25); // Metres. Its length divides the steps of the view's origin.
const float JOINT = 0.008;

// What the colour is multiplied by at a place on a wall. It fades to 1 before the stones grow too small to draw.
float masonry(vec2 place) {
  vec2 pixel = fwidth(place);
  vec2 at = place / STONE;
  at.x += 0.5 * floor(at.y);
  vec2 inside = (0.5 - abs(fract(at) - 0.5)) * STONE;
  vec2 joint = clamp((JOINT - inside) / max(pixel, 0.002) + 0.5, 0.0, 1.0) * min(2.0 * JOINT / (pixel + 1e-6), 1.0);
  vec2 stone = mod(floor(at), 16.0);
  float tone = fract(0.618 * stone.x * (stone.x + stone.y) + 0.382 * stone.y * stone.y) - 0.5;
  return mix(1.0 + 0.1 * tone - 0.22 * max(joint.x, joint.y), 1.0, smoothstep(0.05, 0.2, max(pixel.x, pixel.y)));
}

void main() {
  vec3 normal = normalize(cross(dFdx(vPoint), dFdy(vPoint)));
  if (dot(normal, eye - vPoint) < 0.0) normal = -normal;
  vec3 sun = sunColor * max(dot(normal, toSun), 0.0) * sunShare(vPoint, normal);
  // The choice of axis does not fall at 45°, where many walls lie.
  float stones = masonry(vec2(abs(normal.x) > 0.75 ? vPoint.y : vPoint.x, vPoint.z));
  vec3 albedo = vec3(0.7, 0.67, 0.62) * (abs(normal.z) > 0.5 ? 1.0 : 0.9 * stones);
  gl_FragColor = shade(albedo, sun, lampAt(vPoint.xy + normal.xy * 0.3), vPoint);
}
