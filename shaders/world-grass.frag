uniform sampler2D materials;
uniform float materialTexels;
uniform vec3 toMaterial;

varying vec3 vPoint, vNormal;
varying vec2 vRoot;
varying vec4 vLook;

void main() {
  float up = vLook.x, tone = vLook.y - 0.5, usual = vLook.w;
  // The ground's own grass, much blurred, so that blades thin out into it whatever its material.
  vec2 inBlock = 0.125 + 0.25 * fract(vRoot * toMaterial.z + toMaterial.xy);
  vec3 grassColor = texture2DLodEXT(materials, inBlock, log2(materialTexels) - 4.0).rgb;
  vec3 color = grassColor * groundTint(vRoot) * (1.0 + 0.55 * (up - usual) + 0.16 * tone);
  color *= 1.0 + up * (vec3(0.3, 0.08, -0.1) * (tone + 0.08) + 0.2 * (vLook.z - 0.35));
  // Lit as the slope that it stands on, but tips catch a low sun.
  float sun = max(dot(vNormal, toSun) + 0.25 * (up - usual) * length(toSun.xy), 0.0) * sunShare(vPoint, vNormal);
  gl_FragColor = shade(color, sunColor * sun, lampAt(vRoot), vPoint);
}
