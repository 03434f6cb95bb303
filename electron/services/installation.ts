import { fileURLToPath } from 'node:url';
import type { SampleName } from '../../shared/host/samples';

/** The packaged app is an archive that only Electron's own calls can read. Some of its files also stand beside it. */
export const unpacked = (url: URL): URL => new URL(url.href.replace(/^(.*\/app\.asar)\//, '$1.unpacked/'));

// All are relative to the built code, which sits flat in dist/node.
export const PAGE_FOLDER = fileURLToPath(new URL('../page', import.meta.url));
export const samplePath = (name: SampleName): string =>
  fileURLToPath(unpacked(new URL(`../../resources/samples/${name}/${name}.gloam.json`, import.meta.url)));
export const PRELOAD_SCRIPT = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url));
export const APP_ICON = fileURLToPath(new URL('../../resources/icon.png', import.meta.url));
