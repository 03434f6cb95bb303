import { rename, symlink } from 'node:fs/promises';
import { join } from 'node:path';

/** An AppImage and the deb's /usr/bin/gloam both start `gloam`, so that name goes to the wrapper. */
export default async function afterPack({ appOutDir, electronPlatformName }) {
  if (electronPlatformName !== 'linux') return;
  await rename(join(appOutDir, 'gloam'), join(appOutDir, 'gloam-app'));
  await symlink('resources/bin/gloam', join(appOutDir, 'gloam'));
}
