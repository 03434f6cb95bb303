precision highp float;

uniform sampler2D image;
uniform vec2 imageSize;
uniform bool repeats;

varying vec2 vPoint;
varying vec4 vBounds;
varying vec4 vTint;
varying float vNearest;

// The fragment's texture coordinates, in the image and in its maps.
vec2 artPoint() {
  // Filtering belongs to a texture in WebGL 1. Snapping here lets both kinds share a texture and a batch.
  // The small shift settles a pixel that lies exactly between two of the image's, whatever the rounding.
  vec2 point = vNearest > 0.5 ? floor(vPoint + 0.002) + 0.5 : vPoint;
  if (repeats) point = vBounds.xy - 0.5 + mod(point - vBounds.xy + 0.5, vBounds.zw - vBounds.xy + 1.0);
  // The clamp keeps an atlas's neighbouring pictures out.
  return clamp(point, vBounds.xy, vBounds.zw) / imageSize;
}
