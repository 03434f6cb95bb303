precision highp float;

uniform sampler2D image;
uniform vec2 imageSize;
uniform bool brightens; // The layer adds or screens.
uniform bool repeats;

varying vec2 vPoint;
varying vec4 vBounds;
varying vec4 vTint;
varying float vNearest;

void main() {
  // Filtering belongs to a texture in WebGL 1. Snapping here lets both kinds share a texture and a batch.
  // The small shift settles a pixel that lies exactly between two of the image's, whatever the rounding.
  vec2 point = vNearest > 0.5 ? floor(vPoint + 0.002) + 0.5 : vPoint;
  if (repeats) point = vBounds.xy - 0.5 + mod(point - vBounds.xy + 0.5, vBounds.zw - vBounds.xy + 1.0);
  // The clamp keeps an atlas's neighbouring pictures out.
  vec4 color = texture2D(image, clamp(point, vBounds.xy, vBounds.zw) / imageSize) * vTint;
  // Black adds nothing, so it must not pass the layer's light strength to what is below either.
  gl_FragColor = vec4(color.rgb, brightens ? max(color.r, max(color.g, color.b)) : color.a);
}
