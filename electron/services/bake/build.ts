import { version } from '../../../package.json';

/** Tells this code from any other, whose bakes may differ. scripts/stamp.js puts a hash of the build after the plus. */
export const BUILD = `${version}+UNSTAMPED_GLOAM_BUILD`;
