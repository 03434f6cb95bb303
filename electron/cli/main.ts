#!/usr/bin/env node
import { runPackaged } from './packaged';
import { run } from './run';

// A reader that has seen enough, such as `head`, must not stop a bake.
process.stdout.on('error', () => undefined);

const args = process.argv.slice(2);
const app = process.env.GLOAM_APP;
void (app ? runPackaged(app, args) : run(args)).then((status) => {
  process.exitCode = status;
});
