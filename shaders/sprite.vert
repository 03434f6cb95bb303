attribute vec2 position; // In pixels from the canvas's top-left corner.
attribute vec2 point; // In pixels of the image.
attribute vec4 bounds; // The first and last pixel centres of the source rectangle.
attribute vec4 tint; // Premultiplied by opacity.
attribute float nearest;

uniform vec2 size;

varying vec2 vPoint;
varying vec4 vBounds;
varying vec4 vTint;
varying float vNearest;

#ifdef TILTS
attribute vec3 across;
attribute vec3 down;
varying vec3 vAcross;
varying vec3 vDown;
#endif

void main() {
  vPoint = point;
  vBounds = bounds;
  vTint = tint;
  vNearest = nearest;
#ifdef TILTS
  vAcross = across;
  vDown = down;
#endif
  gl_Position = vec4((position / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
