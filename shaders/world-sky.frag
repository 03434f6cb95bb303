uniform mat4 toDirection; // From clip space.
uniform vec2 pixel;

void main() {
  vec4 far = toDirection * vec4(gl_FragCoord.xy * pixel * 2.0 - 1.0, 0.0, 1.0);
  vec3 direction = normalize(far.xyz / far.w);
  float disc = smoothstep(0.99975, 0.9999, dot(direction, toSun)) * step(0.0, direction.z);
  gl_FragColor = vec4(skyColor(direction) + 3.0 * disc * sunColor, 1.0);
}
