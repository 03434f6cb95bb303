precision highp float;

uniform sampler2D source;
uniform vec2 shift; // In texels.
uniform vec2 size;

void main() {
  gl_FragColor = texture2D(source, (gl_FragCoord.xy + shift) / size);
}
