import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach } from 'vitest';

// Each test has its own preferences, backups and recovery files, and none touches the user's.
const root = mkdtempSync(join(tmpdir(), 'gloam-data-'));
process.env.GLOAM_DATA = root;
beforeEach(() => {
  process.env.GLOAM_DATA = mkdtempSync(join(root, 'test-'));
});
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
