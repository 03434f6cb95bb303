/** The largest inputs that Gloam accepts. Each is far above real use; past one, a scene is refused. */
export const LIMITS = {
  fileBytes: 256 * 2 ** 20,
  coordinate: 1e9,
  /** Texels along each side of the baked region. */
  texelsPerSide: 131_072,
  lights: 200_000,
  hulls: 1_000_000,
  sprites: 1_000_000,
  markers: 1_000_000,
  props: 100_000,
  footprintPoints: 1_000,
  /** Edited chunks of terrain, each 16 m square. */
  terrainChunks: 32_768,
  treesPerChunk: 1_024,
  scatterRules: 16,
  /** Metres, up or down. */
  altitude: 10_000,
  heightmapSide: 8_193,
  /** Times of day in one bake. */
  times: 24,
  zones: 10_000,
  groups: 256,
  /** Characters. */
  groupName: 64,
  rampColors: 64,
  bounces: 8,
  presets: 1_000,
  prefabs: 10_000,
  /** Hulls, and lights, in one prefab. */
  prefabParts: 256,
  layers: 1_000,
  tilesets: 1_000,
  /** Chunks of tiles in all layers together; each takes 4 KiB. */
  chunks: 131_072,
  /** Cells from the origin of a grid, each way. */
  cell: 2 ** 24,
  cellsPerFill: 2048 * 2048,
  pointsPerRing: 1_000_000,
  radius: 100_000,
  power: 1_000,
  /** `blur / texelSize`. */
  blurTexels: 64,
  /** Levels of nesting under `properties`. */
  propertyDepth: 64,
  imageSide: 16_384,
  imageBytes: 256 * 2 ** 20,
  /** A PNG that Gloam decodes itself, unpacked. */
  pixelBytes: 512 * 2 ** 20,
} as const;

export const isCoordinate = (value: unknown): boolean =>
  typeof value === 'number' && Math.abs(value) <= LIMITS.coordinate;
