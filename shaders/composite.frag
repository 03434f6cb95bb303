precision highp float;

uniform sampler2D background;
uniform vec2 pixel; // One pixel, in the background's texture coordinates.
uniform vec4 toLightmap; // Scale and shift from pixels to the lightmap's texture coordinates.
uniform vec3 ambient;
uniform float maxLuminosity;

#ifdef RADIUS
// Where each pixel is one texel, the second half of the blur happens here and saves a pass.
#define lightAt(uv) blurDown(uv)
#else
uniform sampler2D light;
#define lightAt(uv) texture2D(light, uv).rgb
#endif

void main() {
  vec3 lit = clamp(lightAt(gl_FragCoord.xy * toLightmap.xy + toLightmap.zw), 0.0, maxLuminosity);
  gl_FragColor = vec4(texture2D(background, gl_FragCoord.xy * pixel).rgb * (ambient + lit), 1.0);
}
