#!/usr/bin/env node
import { run } from './run';

// A reader that has seen enough, such as `head`, must not stop a bake.
process.stdout.on('error', () => undefined);

void run(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
