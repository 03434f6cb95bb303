import { detachLink } from '../../../shared/formats/link/detach';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { relinkMap } from '../files/maps';
import { ask, CANCEL } from '../files/prompts';
import type { Choice, Session } from '../session';
import { openRules } from './rules-panel';

const DETACH: Choice = { label: 'Detach', look: 'primary' };

const hasSource = (editor: Editor): boolean => editor.getState().source !== null;

async function detach(session: Session): Promise<void> {
  const choice = await ask(session, {
    title: 'Detach the scene from its map?',
    text: 'The map’s tiles, walls and lights become the scene’s own, and stop following the map. You can undo this.',
    choices: [CANCEL, DETACH],
  });
  if (choice === DETACH) session.editor.edit(detachLink, [], 'Detach map');
}

export function linkCommands(session: Session): Command[] {
  const common = { keys: [], enabled: hasSource };
  return [
    { ...common, id: 'file.mapRules', label: 'Map rules', run: () => openRules(session) },
    {
      ...common,
      id: 'file.relinkMap',
      label: 'Link another map or level',
      enabled: () => true,
      run: () => void relinkMap(session),
    },
    { ...common, id: 'file.detachMap', label: 'Detach the map', run: () => void detach(session) },
  ];
}
