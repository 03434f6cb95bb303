import { createHash } from 'node:crypto';

/** As in electron/services/bake/build.ts. */
const PLACEHOLDER = 'UNSTAMPED_GLOAM_BUILD';

/** Writes a hash of all the bundled code, libraries included, into that code, so that a run need not work it out. */
export const stamp = {
  name: 'stamp',
  generateBundle(_, bundle) {
    const chunks = Object.keys(bundle)
      .sort()
      .map((name) => bundle[name])
      .filter(({ type }) => type === 'chunk');
    const hash = createHash('sha256');
    for (const { code } of chunks) hash.update(code);
    const digest = hash.digest('hex').slice(0, 16);
    if (!chunks.some(({ code }) => code.includes(PLACEHOLDER))) this.error(`No chunk holds ${PLACEHOLDER}.`);
    for (const chunk of chunks) chunk.code = chunk.code.replaceAll(PLACEHOLDER, digest);
  },
};
