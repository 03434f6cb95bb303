void main() {
  gl_FragColor = blurAcross(gl_FragCoord.xy * texel);
}
