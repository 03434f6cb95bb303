import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/support/build.ts',
    setupFiles: 'tests/support/data-folder.ts',
    // Browsers draw in software on machines without a GPU, so limits are there to catch hangs only.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
