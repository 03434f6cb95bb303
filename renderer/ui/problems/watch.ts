import { shallow } from 'zustand/vanilla/shallow';
import { artProblems } from '../../../shared/check/art';
import { bySeverity, type Problem } from '../../../shared/check/problem';
import { withTileHulls } from '../../../shared/formats/tile-hulls';
import type { ArtFault } from '../../../shared/host/host';
import { messageOf } from '../../../shared/scene/error';
import { imagePaths } from '../../../shared/scene/images';
import type { Scene } from '../../../shared/scene/schema';
import { libraryOf } from '../assets/library';
import { type Session, settledScene } from '../session';
import { BackgroundCheck } from './background-check';

/** A check starts once nothing has changed for this many milliseconds. */
const REST_MS = 150;

export interface Findings {
  /** The scene that was checked, and the only one that the fixes suit. */
  readonly scene: Scene;
  readonly problems: readonly Problem[];
  /** Why the check could not be made. */
  readonly failure?: string;
}

/** Checks the scene now, and after each change to it or its art. Returns a function that stops. */
export function watchProblems(session: Session, report: (findings: Findings) => void): () => void {
  const { editor, store, host } = session;
  const library = libraryOf(session);
  const lighting = new BackgroundCheck();
  let art: { readonly inputs: readonly unknown[]; readonly faults: readonly ArtFault[] } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = Promise.resolve();
  /** Counts changes, so that a check which waited its turn can tell that a later one has been ordered. */
  let latest = 0;

  async function artFaults(scene: Scene): Promise<readonly ArtFault[]> {
    const { document, imageErrors } = store.getState();
    const images = imagePaths(scene);
    const inputs = [document, imageErrors, library.getState(), ...images];
    if (!art || !shallow(art.inputs, inputs)) art = { inputs, faults: await host.checkImages(document.id, images) };
    return art.faults;
  }

  async function check(order: number): Promise<void> {
    if (order !== latest) return;
    const scene = settledScene(editor.getState());
    try {
      const ofLight = await lighting.run(withTileHulls(scene));
      report({ scene, problems: bySeverity([...artProblems(scene, await artFaults(scene)), ...ofLight]) });
    } catch (error) {
      report({ scene, problems: [], failure: messageOf(error) });
    }
  }

  function schedule(): void {
    const order = ++latest;
    clearTimeout(timer);
    timer = setTimeout(() => (turn = turn.then(() => check(order))), REST_MS);
  }

  const stops = [
    editor.store.subscribe((state, before) => settledScene(state) !== settledScene(before) && schedule()),
    store.subscribe(({ imageErrors }, before) => imageErrors !== before.imageErrors && schedule()),
    library.subscribe(schedule),
  ];
  schedule();
  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
    lighting.destroy();
  };
}
