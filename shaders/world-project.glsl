// Ahead of every vertex shader of the outdoor world. Points are metres: x and y from the view's origin, z from 0.
precision highp float;

uniform mat4 toClip;
uniform float flatten; // 1 in the flat view, where only the height above a thing's foot leans it; otherwise 0.
uniform float time; // Seconds.

vec4 project(vec3 point, float footHeight) {
  vec4 clip = toClip * vec4(point.xy, point.z - footHeight * flatten, 1.0);
#ifdef CAST
  // What is nearer the sun than the map reaches still casts.
  clip.z = max(clip.z, -1.0);
#endif
  return clip;
}
