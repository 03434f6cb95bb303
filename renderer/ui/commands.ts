import { COMMANDS, type Command } from '../editor/commands';
import { commandForKey } from '../editor/keys';
import { newScene, openScene, saveScene } from './files/documents';
import { exportScene } from './files/export';
import { reloadImages, startPlacingSprites } from './files/images';
import type { Session } from './session';

function command(id: string, label: string, keys: string[], run: () => unknown): Command {
  return { id, label, keys, enabled: () => true, run: () => void run() };
}

/** The editor's commands, and those that need the host. Keys, buttons and menus all read this table. */
export function commandsOf(session: Session): Command[] {
  const { editor } = session;
  return [
    // Browsers keep Ctrl+N for themselves.
    command('file.new', 'New', session.desktop ? ['Mod+N'] : [], () => newScene(session)),
    command('file.open', 'Open', ['Mod+O'], () => openScene(session)),
    command('file.save', 'Save', ['Mod+S'], () => saveScene(session)),
    command('file.saveAs', 'Save as', ['Mod+Shift+S'], () => saveScene(session, { askForPath: true })),
    command('file.export', 'Export', ['Mod+E'], () => exportScene(session)),
    command('image.place', 'Add sprite from image', ['I'], () => startPlacingSprites(session)),
    command('image.reload', 'Reload images', [], () => reloadImages(session)),
    ...COMMANDS.map((original) =>
      original.id === 'tool.sprite'
        ? {
            ...original,
            run: () =>
              editor.getState().spriteImage === null ? void startPlacingSprites(session) : original.run(editor),
          }
        : original,
    ),
  ];
}

export function findCommand(session: Session, id: string): Command {
  const found = commandsOf(session).find((candidate) => candidate.id === id);
  if (!found) throw new Error(`No command is called ${id}`);
  return found;
}

/** A field applies its text when it loses the focus, so this makes half-typed values count. */
export function finishTyping(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

export function runCommand(session: Session, chosen: Command): void {
  if (session.store.getState().dialog) return;
  finishTyping();
  if (chosen.enabled(session.editor)) chosen.run(session.editor);
}

/** Whether the focused control has its own use for this key. */
function belongsToControl({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input:read-write')) return true;
  if (target.matches('select')) return !ctrlKey && !metaKey;
  return key === 'Enter' && target.matches('button, input');
}

export function listenForKeys(session: Session): void {
  window.addEventListener('keydown', (event) => {
    const chosen = commandForKey(commandsOf(session), event);
    if (!chosen || event.defaultPrevented || event.isComposing) return;
    const worksAnywhere = chosen.id.startsWith('file.');
    if (!worksAnywhere && (session.store.getState().dialog || belongsToControl(event))) return;
    event.preventDefault();
    runCommand(session, chosen);
  });
}
