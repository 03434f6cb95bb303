/**
 * Gaussian weights by tap distance in texels, with σ = blur / 2, cut at `blur`. They sum to 1 over both sides.
 * A single weight means no blur.
 */
export function blurWeights(blur: number, texelSize: number): Float64Array {
  // The nudge keeps the last tap where the quotient is whole but rounds down, as 0.3 / 0.1 does.
  const radius = Math.floor(blur / texelSize + 1e-9);
  if (radius === 0) return Float64Array.of(1);
  const weights = Float64Array.from({ length: radius + 1 }, (_, tap) => Math.exp(-2 * ((tap * texelSize) / blur) ** 2));
  const total = 2 * weights.reduce((sum, weight) => sum + weight) - weights[0];
  return weights.map((weight) => weight / total);
}
