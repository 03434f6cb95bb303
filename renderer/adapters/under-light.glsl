// Puts a game's own picture between a level's two planes. The pictures and their weights are those of pictures.ts.
uniform sampler2D whole;
uniform sampler2D onGrey;
uniform sampler2D onBlack;
uniform vec3 weights;

// Colours are premultiplied. `veil` is a camera's fade or flash: it is already drawn over `sprites`, and takes no light.
vec4 underLight(vec4 sprites, vec4 veil, vec2 uv) {
  vec4 level = vec4(texture2D(whole, uv).rgb, 1.0) * weights.x;
  vec3 front = texture2D(onBlack, uv).rgb * weights.z;
  vec3 light = (texture2D(onGrey, uv).rgb - front) * weights.y;
  vec4 own = sprites - veil;
  vec4 color = level * (1.0 - sprites.a) + vec4(own.rgb * light + front * own.a, own.a);
  return min(color, 1.0 - veil.a) + veil;
}
