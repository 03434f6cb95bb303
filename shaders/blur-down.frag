uniform float maxLuminosity;

// Clamped before the composite interpolates it, as a baked page is.
void main() {
  gl_FragColor = vec4(min(blurDown(gl_FragCoord.xy * texel), maxLuminosity), 1.0);
}
