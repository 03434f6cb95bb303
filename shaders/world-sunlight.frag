// The sun on what lies flat in the picture: the ground, water and the tops of hulls.
uniform float waterLevel;
uniform sampler2D normals; // Of sprites and tiles.
uniform bool hasNormals;
uniform vec2 pixel;

varying vec3 vPoint;
varying vec2 vRise;

void main() {
  vec3 normal = normalize(vec3(vPoint.z < waterLevel ? vec2(0.0) : -vRise, 1.0));
  float light = max(dot(normal, toSun), 0.0);
  if (hasNormals) light *= normalShade(texture2D(normals, gl_FragCoord.xy * pixel), toSun);
  if (light > 0.0) light *= sunShare(vec3(vPoint.xy, max(vPoint.z, waterLevel)), normal);
  gl_FragColor = vec4(sunColor * light, 1.0);
}
