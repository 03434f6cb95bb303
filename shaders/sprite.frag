uniform bool brightens; // The layer adds or screens.

void main() {
  vec4 color = texture2D(image, artPoint()) * vTint;
  // Black adds nothing, so it must not pass the layer's light strength to what is below either.
  gl_FragColor = vec4(color.rgb, brightens ? max(color.r, max(color.g, color.b)) : color.a);
}
