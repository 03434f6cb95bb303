import { RotateCcw, X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Command } from '../../editor/commands';
import { chord, rebind } from '../../editor/keys';
import { Button } from '../Button';
import { commandsOf } from '../commands';
import { useSession } from '../context';
import { Modal } from '../dialogs/Modal';
import { MENU_NAMES, sectionsOf } from '../menus';
import { keyName } from '../wording';
import { closeSheet, remember, workbench } from '../workbench';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'Dead'];
/** Space pans, Tab moves the focus, and the system handles the clipboard's keys. */
const RESERVED = /(^|\+)( |Tab)$|^Mod\+[XCV]$/;
const HINT = 'Click a shortcut to change it.';

export function Shortcuts(): ReactElement {
  const session = useSession();
  const keymap = useStore(workbench, (state) => state.keys);
  const [filter, setFilter] = useState('');
  const [recording, setRecording] = useState<Command>();
  const [message, setMessage] = useState(HINT);
  const defaults = commandsOf(session, {});
  const commands = commandsOf(session, keymap);

  function assign({ id }: Command, keys: readonly string[]): void {
    const next = rebind(defaults, keymap, id, keys);
    const after = commandsOf(session, next);
    const losers = commands.filter((old, index) => old.id !== id && old.keys.length !== after[index]?.keys.length);
    setMessage(losers.length > 0 ? `The key was taken from ${losers.map(({ label }) => label).join(', ')}.` : HINT);
    remember(session, { keys: next });
  }

  useEffect(() => {
    if (!recording) return;
    const record = (event: KeyboardEvent): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (MODIFIERS.includes(event.key)) return;
      const pressed = chord(event);
      if (RESERVED.test(pressed)) return setMessage('That key is reserved. Press another, or Escape.');
      if (pressed === 'Escape') setMessage(HINT);
      else assign(recording, [pressed]);
      setRecording(undefined);
    };
    // Capturing on the window comes before the dialog's own Escape, and before the commands.
    window.addEventListener('keydown', record, true);
    return () => window.removeEventListener('keydown', record, true);
  });

  function row(command: Command): ReactElement {
    const { id, label, keys } = command;
    const fixed = id.startsWith('clipboard.');
    const original = defaults.find((other) => other.id === id)?.keys ?? [];
    return (
      <div className="shortcut" key={id}>
        <span className="ellipsis spacer">{label}</span>
        {keymap[id] && (
          <Button label={`Reset ${label}`} icon={RotateCcw} look="small" onClick={() => assign(command, original)} />
        )}
        {keys.length > 0 && !fixed && (
          <Button label={`Remove the key of ${label}`} icon={X} look="small" onClick={() => assign(command, [])} />
        )}
        <button
          className={`shortcut-keys ${recording?.id === id ? 'recording' : ''}`}
          aria-label={`Shortcut for ${label}`}
          disabled={fixed}
          onClick={() => setRecording(command)}
          onBlur={() => setRecording(undefined)}
        >
          {recording?.id === id ? 'Press a key' : keys[0] ? keyName(keys[0]) : '–'}
        </button>
      </div>
    );
  }

  const wanted = filter.trim().toLowerCase();
  const shown = commands.filter(({ label, keys }) =>
    [label, ...keys.map(keyName)].some((text) => text.toLowerCase().includes(wanted)),
  );
  return (
    <Modal title="Keyboard shortcuts" wide onDismiss={closeSheet}>
      <input
        className="input"
        aria-label="Search shortcuts"
        placeholder="Search by name or key"
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      <div className="shortcuts">
        {shown.length === 0 && <p className="empty">No command matches</p>}
        {MENU_NAMES.map((name) => {
          const members = sectionsOf(shown, name).flat();
          if (members.length === 0) return null;
          return (
            <section key={name}>
              <h3>{name}</h3>
              {members.map(row)}
            </section>
          );
        })}
      </div>
      <div className="dialog-line">
        <p className="muted spacer" role="status">
          {message}
        </p>
        <button
          className="button"
          disabled={Object.keys(keymap).length === 0}
          onClick={() => remember(session, { keys: {} })}
        >
          Reset all
        </button>
        <button className="button primary" onClick={closeSheet}>
          Done
        </button>
      </div>
    </Modal>
  );
}
