import type { Scene } from '../scene/schema';
import { PAGE_PADDING, PAGE_SIZE, type PageRect } from './pages';

export const MANIFEST_VERSION = 1;

export interface ManifestPage extends PageRect {
  readonly file: string;
  readonly range: number;
  readonly group?: string | undefined;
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
): string {
  const { texelSize, ambient } = lighting;
  const fields = Object.entries({ version: MANIFEST_VERSION, origin, size, texelSize, ambient, padding: PAGE_PADDING });
  const head = fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`).join('');
  const list = (items: readonly unknown[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`;
  return `{\n${head}  "pages": ${list(pages)},\n  "files": ${list(files)}\n}\n`;
}
