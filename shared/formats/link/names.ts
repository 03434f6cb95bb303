// What the names in a map suggest. Whole words count, so that a "wallet" is no wall and a "flight" no light.

/** "LightBlue_torches2" gives light, blue and torches. */
const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter((word) => word !== '');

function anyOf(words: string): (name: string) => boolean {
  const known = new Set(words.split(' ').flatMap((word) => [word, `${word}s`, `${word}es`]));
  return (name) => wordsOf(name).some((word) => known.has(word));
}

const isWall = anyOf(
  'wall solid collision collider collide collidable block blocked blocking blocker obstacle occluder opaque impassable',
);
const isMatter = anyOf('stone rock dirt earth brick ice metal concrete cliff pillar');
const isBackdrop = anyOf('bg back background backdrop shadow decor decoration deco');
const isClear = anyOf(
  'ladder water lava acid liquid spike hazard trigger glass window fence rope vine oneway way passable no non not ' +
    'empty air floor path grass',
);

/** Whether a name says that light passes, or that the thing only lies behind the action. */
export const soundsOpen = (name: string): boolean => isClear(name) || isBackdrop(name);

export const soundsSolid = (name: string): boolean => isWall(name) && !soundsOpen(name) && !presetFor(name);

/** For IntGrid values, which name what a cell is made of. */
export const soundsLikeMatter = (name: string): boolean => (isWall(name) || isMatter(name)) && !soundsOpen(name);

export const soundsForeground = anyOf('foreground fg overlay overhead hud ui');

export const soundsLikeColor = anyOf('color colour tint');
export const soundsLikeRadius = anyOf('radius range distance reach');

const PRESET_WORDS = [
  ['candle', anyOf('candle candlestick candelabra')],
  ['torch', anyOf('torch fire campfire bonfire fireplace brazier flame sconce')],
  ['moonlight', anyOf('moonlight')],
  ['lamp', anyOf('lamp lantern light spotlight pointlight streetlight streetlamp lamppost chandelier bulb glow')],
] as const;

const isUnlit = anyOf('switch off unlit block blocker occluder extinguisher trigger');

/** The built-in preset for something of this name, if it sounds like a light. */
export function presetFor(name: string): string | undefined {
  // The last word says what a thing is: a "WallTorch" gives light, and a "LightWall" does not.
  if (isWall(wordsOf(name).at(-1) ?? '')) return undefined;
  return isUnlit(name) ? undefined : PRESET_WORDS.find(([, matches]) => matches(name))?.[0];
}
