import type { Scene } from '../scene/schema';
import { PAGE_PADDING, PAGE_SIZE, type PageRect } from './pages';

export const MANIFEST_VERSION = 1;

export interface ManifestPage extends PageRect {
  readonly file: string;
  readonly range: number;
  readonly group?: string | undefined;
}

export const SUN_GROUP = 'sun';

/** A further time of day. To show it, a game takes this ambient light and this group in place of `sun`. */
export interface ManifestTime {
  readonly name: string;
  readonly time: number;
  readonly ambient: string;
  readonly group: string;
}

export interface ManifestWorld {
  readonly times?: readonly ManifestTime[] | undefined;
  /** The file that lists heights, weights and placements. */
  readonly terrain?: string | undefined;
}

/** The pages that show the scene at its own hour. */
export function withoutOtherTimes(pages: readonly ManifestPage[], { times = [] }: ManifestWorld): ManifestPage[] {
  return pages.filter((page) => !times.some(({ group }) => group === page.group));
}

/** Plain names load from any file system and need no escaping in a URL. */
export function plainName(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w-]+/g, '-')
    .slice(0, 64)
    .toLowerCase();
}

export function manifestPage(rect: PageRect, group: string | undefined, hash: string, range: number): ManifestPage {
  const stem = group === undefined ? 'light' : `light-${plainName(group)}`;
  return { file: `${stem}-${rect.x / PAGE_SIZE}-${rect.y / PAGE_SIZE}.${hash}.png`, ...rect, range, group };
}

/** The text of `lightmap.json`, one page or file a line. `files` are the export's other files. */
export function serialiseManifest(
  { origin, size, lighting }: Scene,
  pages: readonly ManifestPage[],
  files: readonly string[],
  world: ManifestWorld = {},
): string {
  const { texelSize, ambient } = lighting;
  const fields = Object.entries({
    version: MANIFEST_VERSION,
    origin,
    size,
    texelSize,
    ambient,
    padding: PAGE_PADDING,
    ...world,
  });
  const head = fields
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`)
    .join('');
  const list = (items: readonly unknown[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`;
  return `{\n${head}  "pages": ${list(pages)},\n  "files": ${list(files)}\n}\n`;
}
