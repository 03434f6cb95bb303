// What a group's negative lights took beyond the group's own light.
precision highp float;

uniform sampler2D group;
uniform vec2 texel;

void main() {
  gl_FragColor = vec4(max(-texture2D(group, gl_FragCoord.xy * texel).rgb, 0.0), 0.0);
}
