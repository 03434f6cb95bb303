import type { SampleName } from '../../shared/host/samples';
import type { Scene } from '../../shared/scene/schema';
import { buildCrypt, CRYPT_ART } from './crypt/level';
import { buildHamlet, hamletFiles } from './hamlet/level';
import type { Art } from './pixels';
import { buildStreet, STREET_ART } from './street/level';

interface Level {
  readonly art: Readonly<Record<string, Art>>;
  /** Models and what they use, by path. */
  readonly models?: () => Record<string, string | Uint8Array>;
  readonly build: () => Scene;
}

export const LEVELS: Record<SampleName, Level> = {
  crypt: { art: CRYPT_ART, build: buildCrypt },
  street: { art: STREET_ART, build: buildStreet },
  hamlet: { art: {}, models: hamletFiles, build: buildHamlet },
};
