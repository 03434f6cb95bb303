// A hull in the 3D view, in plain plaster.
varying vec3 vPoint;

void main() {
  vec3 normal = normalize(cross(dFdx(vPoint), dFdy(vPoint)));
  if (dot(normal, eye - vPoint) < 0.0) normal = -normal;
  vec3 sun = sunColor * max(dot(normal, toSun), 0.0) * sunShare(vPoint, normal);
  gl_FragColor = shade(vec3(0.7, 0.67, 0.62) * (0.9 + 0.1 * normal.z), sun, lampAt(vPoint.xy + normal.xy * 0.3), vPoint);
}
