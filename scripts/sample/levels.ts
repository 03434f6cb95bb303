import type { SampleName } from '../../shared/host/samples';
import type { Scene } from '../../shared/scene/schema';
import { buildCrypt, CRYPT_ART } from './crypt/level';
import type { Art } from './pixels';
import { buildStreet, STREET_ART } from './street/level';

export const LEVELS: Record<SampleName, { art: Readonly<Record<string, Art>>; build: () => Scene }> = {
  crypt: { art: CRYPT_ART, build: buildCrypt },
  street: { art: STREET_ART, build: buildStreet },
};
