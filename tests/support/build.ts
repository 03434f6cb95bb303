import { execFileSync } from 'node:child_process';

/** Tests run the built command and page. GLOAM_SKIP_BUILD=1 reuses the last build. */
export function setup() {
  if (process.env.GLOAM_SKIP_BUILD) return;
  // Vitest sets NODE_ENV to "test", which would build a different page from the one that users run.
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit', env });
}
