import { fileURLToPath } from 'node:url';
import type { SampleName } from '../../shared/host/samples';

// All are relative to the built code, which sits flat in dist/node.
export const PAGE_FOLDER = fileURLToPath(new URL('../page', import.meta.url));
export const samplePath = (name: SampleName): string =>
  fileURLToPath(new URL(`../../resources/samples/${name}/${name}.gloam.json`, import.meta.url));
export const PRELOAD_SCRIPT = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url));
export const APP_ICON = fileURLToPath(new URL('../../resources/icon.png', import.meta.url));
