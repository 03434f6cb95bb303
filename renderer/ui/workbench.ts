import * as z from 'zod';
import { createStore } from 'zustand/vanilla';
import type { Keymap } from '../editor/keys';
import { setPreference, type Session } from './session';

// The file can be edited by hand; an entry that makes no sense falls back to the defaults.
const remembered = z.object({
  keys: z.record(z.string(), z.array(z.string())).catch({}),
  panels: z.record(z.string(), z.number().min(0)).catch({}),
});

interface Workbench {
  readonly keys: Keymap;
  /** In CSS pixels, by the panel's name. Zero is a collapsed panel. */
  readonly panels: Readonly<Record<string, number>>;
  readonly sheet: 'palette' | 'shortcuts' | null;
}

/** How this window is arranged, whichever scene it shows. */
export const workbench = createStore<Workbench>(() => ({ keys: {}, panels: {}, sheet: null }));

export function closeSheet(): void {
  workbench.setState({ sheet: null });
}

export function loadWorkbench({ store }: Session): void {
  const { keys = {}, panels = {} } = store.getState().preferences;
  workbench.setState(remembered.parse({ keys, panels }));
}

/** Applies a change now, and stores it for the next launch. */
export function remember(session: Session, change: Partial<Omit<Workbench, 'sheet'>>): void {
  workbench.setState(change);
  for (const [name, value] of Object.entries(remembered.parse({ keys: {}, panels: {}, ...change }))) {
    if (name in change) setPreference(session, name, value);
  }
}
