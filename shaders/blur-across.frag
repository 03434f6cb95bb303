void main() {
  gl_FragColor = vec4(blurAcross(gl_FragCoord.xy * texel), 1.0);
}
