import type { Scene } from '../scene/schema';
import { PAGE_PADDING, PAGE_SIZE, type PageRect } from './pages';

export const MANIFEST_VERSION = 1;

export interface ManifestPage extends PageRect {
  readonly file: string;
  readonly range: number;
}

export function manifestPage(rect: PageRect, hash: string, range: number): ManifestPage {
  return { file: `light-${rect.x / PAGE_SIZE}-${rect.y / PAGE_SIZE}.${hash}.png`, ...rect, range };
}

/** The text of `lightmap.json`, one page a line. */
export function serialiseManifest({ origin, size, lighting }: Scene, pages: readonly ManifestPage[]): string {
  const { texelSize, ambient } = lighting;
  const fields = Object.entries({ version: MANIFEST_VERSION, origin, size, texelSize, ambient, padding: PAGE_PADDING });
  const head = fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`).join('');
  return `{\n${head}  "pages": [${pages.map((page) => `\n    ${JSON.stringify(page)}`).join(',')}\n  ]\n}\n`;
}
