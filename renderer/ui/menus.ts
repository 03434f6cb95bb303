import type { Menu } from '../../shared/host/desktop';
import type { EditorState } from '../editor/state';
import { findCommand, runCommand } from './commands';
import type { Session } from './session';

const MENUS = {
  File: ['file.new', 'file.open', '-', 'file.save', 'file.saveAs', '-', 'file.export'],
  Edit: ['edit.undo', 'edit.redo', '-', 'edit.duplicate', 'edit.delete', 'edit.selectAll', '-', 'image.place'],
  View: [
    'view.toggleLighting',
    'view.toggleOverlay',
    '-',
    'view.zoomIn',
    'view.zoomOut',
    'view.actualSize',
    'view.fit',
    'view.fitSelection',
    '-',
    'image.reload',
  ],
};

/** Whether a command that switches something is on. Undefined for the others. */
export function isChecked(id: string, state: EditorState): boolean | undefined {
  if (id === 'view.toggleLighting') return state.view === 'lit';
  if (id === 'view.toggleOverlay') return state.showOverlay;
  return id.startsWith('tool.') ? id === `tool.${state.tool}` : undefined;
}

/** Every item stays enabled: Undo also serves text fields, and a command that does not apply does nothing. */
export function menusOf(session: Session): Menu[] {
  return Object.entries(MENUS).map(([label, ids]) => ({
    label,
    items: ids.map((id) => {
      if (id === '-') return 'separator';
      const { label, keys } = findCommand(session, id);
      const checked = isChecked(id, session.editor.getState());
      return {
        command: id,
        label,
        ...(keys[0] !== undefined && { shortcut: keys[0].replace('Mod', 'CmdOrCtrl') }),
        ...(checked !== undefined && { checked }),
      };
    }),
  }));
}

export function connectMenus(session: Session): void {
  const publish = (): void =>
    session.host.setMenus(menusOf(session), (id) => runCommand(session, findCommand(session, id)));
  publish();
  session.editor.store.subscribe((state, before) => {
    if (state.view !== before.view || state.showOverlay !== before.showOverlay) publish();
  });
}
