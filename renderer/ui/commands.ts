import { memoised } from '../../shared/scene/memo';
import { COMMANDS, type Command } from '../editor/commands';
import { commandsForKey, withKeymap, type Keymap } from '../editor/keys';
import { clipboardCommands } from './clipboard';
import { isUntouchedField } from './fields/DraftInput';
import { fileCommands } from './files/commands';
import { linkCommands } from './link/commands';
import { newScene, openScene, saveScene } from './files/documents';
import { exportScene } from './files/export';
import { reloadImages, startPlacingSprites } from './files/images';
import type { Session } from './session';
import { traceCommand } from './trace';
import { VIEW_COMMANDS } from './view-commands';
import { workbench } from './workbench';
import { importCommands } from './world/import';

function command(id: string, label: string, keys: string[], run: () => unknown): Command {
  return { id, label, keys, enabled: () => true, run: () => void run() };
}

/** The editor's commands, and those that need the host or the page. */
function defaultCommands(session: Session): Command[] {
  const { editor } = session;
  return [
    // Browsers keep Ctrl+N for themselves.
    command('file.new', 'New', session.desktop ? ['Mod+N'] : [], () => newScene(session)),
    command('file.open', 'Open', ['Mod+O'], () => openScene(session)),
    command('file.save', 'Save', ['Mod+S'], () => saveScene(session)),
    command('file.saveAs', 'Save as', ['Mod+Shift+S'], () => saveScene(session, { askForPath: true })),
    command('file.export', 'Export', ['Mod+E'], () => exportScene(session)),
    command('file.exportAgain', 'Export again', ['Mod+Shift+E'], () => exportScene(session, { again: true })),
    command('image.place', 'Add sprite from image', ['I'], () => startPlacingSprites(session)),
    command('image.reload', 'Reload images', [], () => reloadImages(session)),
    command('help.palette', 'Command palette', ['Mod+K', 'Mod+P'], () => workbench.setState({ sheet: 'palette' })),
    command('help.shortcuts', 'Keyboard shortcuts', ['?'], () => workbench.setState({ sheet: 'shortcuts' })),
    ...clipboardCommands(session),
    ...fileCommands(session),
    ...linkCommands(session),
    ...importCommands(session),
    traceCommand(session),
    ...VIEW_COMMANDS,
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

const tableOf = memoised((session: Session, keymap: Keymap) => withKeymap(defaultCommands(session), keymap));

/** Every command, with the user's keys. The keyboard, buttons, menus and palette all read this table. */
export function commandsOf(session: Session, keymap: Keymap = workbench.getState().keys): Command[] {
  return tableOf(session, keymap);
}

export function findCommand(session: Session, id: string, keymap?: Keymap): Command {
  const found = commandsOf(session, keymap).find((candidate) => candidate.id === id);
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
  if (target.closest('input:read-write, textarea, [role=menu], [role=listbox], [role=dialog]')) return true;
  if (target.matches('select')) return !ctrlKey && !metaKey;
  return key === 'Enter' && target.matches('button, input');
}

export function listenForKeys(session: Session): void {
  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return;
    // A file command may have been given a bare key, which typing must not fire.
    const modified = event.ctrlKey || event.metaKey;
    const claimed = session.store.getState().dialog || belongsToControl(event);
    if (claimed && !modified) return;
    const matching = commandsForKey(commandsOf(session), event);
    const chosen = matching.find((candidate) => candidate.enabled(session.editor)) ?? matching[0];
    // Left alone, these keys become clipboard events, which need no permission.
    if (!chosen || chosen.id.startsWith('clipboard.')) return;
    const undoes = /^edit\.(undo|redo)$/.test(chosen.id) && isUntouchedField(event.target);
    if (claimed && !undoes && !/^(file\.|help\.palette)/.test(chosen.id)) return;
    event.preventDefault();
    runCommand(session, chosen);
  });
}
