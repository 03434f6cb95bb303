import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where preferences, backups and recovery files are kept. `GLOAM_DATA` overrides the system's usual place. */
export function dataFolder(env: NodeJS.ProcessEnv = process.env, platform = process.platform): string {
  if (env.GLOAM_DATA) return resolve(env.GLOAM_DATA);
  if (platform === 'win32') return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Gloam');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Gloam');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'gloam');
}
