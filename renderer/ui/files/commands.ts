import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import type { Session } from '../session';
import { openMap } from './maps';
import { linkProject, shareToProject, unlinkProject } from './project';

const always = (): boolean => true;
const isLinked = (editor: Editor): boolean => editor.getState().scene.project !== undefined;

export function fileCommands(session: Session): Command[] {
  const command = (id: string, label: string, enabled: Command['enabled'], run: () => unknown): Command => ({
    id,
    label,
    keys: [],
    enabled,
    run: () => void run(),
  });
  return [
    command('file.openMap', 'Light a Tiled or LDtk map', always, () => openMap(session)),
    command('file.start', 'Start screen and recent files', always, () => session.store.setState({ startScreen: true })),
    command('file.linkProject', 'Link or create a project', always, () => linkProject(session)),
    command('file.shareToProject', 'Share presets and prefabs', isLinked, () => shareToProject(session)),
    command('file.unlinkProject', 'Unlink the project', isLinked, () => unlinkProject(session)),
  ];
}
