/** The part of a `KeyboardEvent` that chooses a command. */
export interface KeyPress {
  readonly key: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
}

/** Writes a key press as the command table does: `Mod+Shift+Z`, where Mod is Ctrl or Command. */
function chord({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyPress): string {
  // Which digits and symbols need Shift depends on the keyboard layout.
  const isSymbol = /^\P{L}$/u.test(key);
  const name = key.length === 1 ? key.toUpperCase() : key;
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && !isSymbol && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

export function commandForKey<Entry extends { readonly keys: readonly string[] }>(
  commands: readonly Entry[],
  press: KeyPress,
): Entry | undefined {
  const pressed = chord(press);
  return commands.find((command) => command.keys.includes(pressed));
}
