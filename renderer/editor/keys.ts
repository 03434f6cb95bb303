/** The part of a `KeyboardEvent` that chooses a command. */
export interface KeyPress {
  readonly key: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
}

/** Writes a key press as the command table does: `Mod+Shift+Z`, where Mod is Ctrl or Command. */
export function chord({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyPress): string {
  // Which digits and symbols need Shift depends on the keyboard layout.
  const isSymbol = /^\P{L}$/u.test(key);
  const name = key.length === 1 ? key.toUpperCase() : key;
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && !isSymbol && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

/** Several commands share a key where they apply at different times. */
export function commandsForKey<Entry extends { readonly keys: readonly string[] }>(
  commands: readonly Entry[],
  press: KeyPress,
): Entry[] {
  const pressed = chord(press);
  return commands.filter((command) => command.keys.includes(pressed));
}

/** The keys that the user chose, by command id. A command that is not named keeps its own. */
export type Keymap = Readonly<Record<string, readonly string[]>>;

interface Bound {
  readonly id: string;
  readonly keys: readonly string[];
}

export function withKeymap<Entry extends Bound>(commands: readonly Entry[], keymap: Keymap): Entry[] {
  return commands.map((command) => {
    const keys = keymap[command.id];
    return keys ? { ...command, keys } : command;
  });
}

/** Gives one command these keys, and takes them from any other that has them now. */
export function rebind(defaults: readonly Bound[], keymap: Keymap, id: string, keys: readonly string[]): Keymap {
  const own = (command: Bound): readonly string[] => keymap[command.id] ?? command.keys;
  const original = defaults.find((command) => command.id === id)?.keys ?? [];
  // Commands that share a key by default apply at different times, so they do not clash.
  const clashes = (command: Bound, key: string): boolean =>
    keys.includes(key) && !(original.includes(key) && command.keys.includes(key));
  return Object.fromEntries(
    defaults.flatMap((command) => {
      const next = command.id === id ? keys : own(command).filter((key) => !clashes(command, key));
      return next.join(' ') === command.keys.join(' ') ? [] : [[command.id, next]];
    }),
  );
}
