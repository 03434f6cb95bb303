precision highp float;

uniform sampler2D page;
uniform vec4 toPage; // Scale and shift from the lightmap's texels to the page's texture coordinates.
uniform vec3 gain; // The page's range times its group's factor.

void main() {
  gl_FragColor = vec4(texture2D(page, gl_FragCoord.xy * toPage.xy + toPage.zw).rgb * gain, 0.0);
}
