import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runOnDisplay } from './run';

export interface GodotFrames {
  readonly warmUp: number;
  readonly timed: number;
}

/** The median milliseconds a frame that Godot 3 takes to light a preset's file, with every light moving. */
export function timeGodot(file: string, { warmUp, timed }: GodotFrames): number {
  // Godot writes into the project that it runs, so it gets a copy.
  const project = join(dirname(file), 'godot');
  cpSync(new URL('godot', import.meta.url), project, { recursive: true });
  const output = runOnDisplay(
    ['godot3', '--video-driver', 'GLES3', '--audio-driver', 'Dummy', '--path', project, '-s', 'time_scene.gd'],
    { SCENE: file, WARM_UP: String(warmUp), FRAMES: String(timed) },
  );
  const time = /^ms (\S+)/m.exec(output);
  if (!time) throw new Error(`Godot printed no time:\n${output}`);
  return Number(time[1]);
}
